plots:
  - name: The worst messenger
    weight: 0.4
    theme: altering history
    any-scheme: true
    genres: [comedy, war]
    villain: [time-traveller, not warrior, not lawkeeper]
    methods: [meddling, tempting, not poisoning, not controlling, not building]
    setting: [sky, not transient, not the eel channels, not the terraced headland]
    prefers: [not machines, not clockwork, not the city of books, not the tomb builders' village, not the coral port,
      not the road station, not the canal ward, not the booksellers' street, not the grain port,
      not the fish-sauce town, not the red sea port, not the oasis inn, not the trading town, not the summer pasture,
      not the ochre shore, not the whalebone village, not the mammoth-bone camp]
    clashes: [quarrel, war, pupil]
    titles: [The Worst Messenger in the World, Safe Delivery, The War That Got Lost]
    opening: >-
      You arrive to the sound of war songs. <locals> mean to challenge <rivals>, who are camped near by, over an old
      grudge. It doesn't help that <sign>. But it's a favourite tale among time travellers: the messenger gets lost, and
      everyone calms down. Here comes the bungler now, <worker>, who trips with both arms full, turns a perfect
      somersault, and drops nothing. "I don't know what's come over me," <worker.he> beams.
    cause: >-
      <villain are> <method>, in order <motive>. A feud would hide that for good, with each side blaming the other,
      but history says that they make friends and compare notes.
    truth: >-
      By custom there is no fight unless a messenger walks the old path on the chosen day, and speaks the challenge.
      If that fails, history will snap back, and throw <villain> out of this century. So <they
      have> given <worker> an anklet, worked from afar, that makes it impossible to blunder. The messenger has been
      laughed at since birth, and has never been so happy.
    twists:
      - text: >-
          <worker> is clumsy but no fool, knows that the challenge means war, and was counting on bungling it. Now
          <worker.he> can't bear to give up the cheering.
        hint: The day before getting the anklet, <worker> told a weeping child, "Don't worry. They're sending me."
        staging: >-
          <worker> pauses beside a traveller, and whispers, "I thought I'd get lost, and nobody would be hurt. But
          listen to them cheer." Asking for the anklet now gets a reroll, and the other ways stand. When it is all over
          <worker.he> winks, and <leader> sees the wink.
      - text: >-
          The blunders have to go somewhere, and are landing on <healer>, who used to have the steadiest hands in
          the place and has a sick baby to nurse. The messenger doesn't know.
        hint: Each time that <worker> does something graceful, there is a distant crash.
        staging: >-
          <worker> twirls, and in the crowd <healer> trips and spills the sick baby's medicine. Anyone watching both
          sees why. Telling <worker> gives a reroll when asking for the anklet. However the day is won, the anklet
          then comes off, <healer>'s hands steady, and a fresh dose has the baby well by morning.
    deadline: >-
      <worker> delivers the challenge <due>, word perfect. The feud lasts three hundred years, just as <villain>
      intended.
    ways:
      - >-
        Block the messenger's path, so that <villain> must come and clear it in person. Then <weakness>. The anklet
        fails, and so does the messenger.
      - Get past the hotheads who guard <worker>, and persuade <worker.him> to give up the anklet and be a joke again.
      - >-
        <leader> dreads the fight, but fears the hotheads who want it. Face them down, change the message to an
        apology, and let it be delivered perfectly.
      - Run ahead to <rivals>, who will take you for spies, and trick them into leaving before they can be challenged.
    ties:
      goal: >-
        With that anklet, <pc> need never put a foot wrong in pursuit of <goal>. <worker> sees the longing look, and
        asks who will get the anklet if it comes off.
      bond: >-
        <worker> asks <pc>, "Has anybody ever liked you when you were useless?" Ask the player about the time that
        <friend> did. It is the best argument that the travellers have.
      memory: >-
        <worker> thinks that other people never make mistakes, and begs for a story from <pc>'s past (<memory>). Ask
        the player whether it has a mistake in it that is usually left out, and whether <pc> leaves it out now.
      thread: >-
        <worker> has forgotten many messages over the years, and is now remembering them all. One was left for the
        travellers by a stranger, and concerns <thread>. It will be lost again when the anklet comes off.
    scheme:
      motive: to prevent an alliance that will one day save the world
      method: turning one forgotten quarrel into a lasting feud
      sign: stores are being spoilt by night, on both sides of the boundary
      weakness: break the crystal by which the anklet is worked
      cause: >-
        <villain are> <method>, in order <motive>. That alliance begins here, with the fight that never was, so <they
        spoil> the stores to keep tempers up.
      roll: >-
        Toppling the rubble, and striking the crystal as <villain stoop> to clear it. It shatters, the messenger falls
        flat and forgets every word, and history flings <villain> out of this century. On a failure the Hotheads drag
        the striker off. | Coordination + Conflict
      workings: >-
        Here are two sets of false feet, one for leaving each side's tracks, and a jar of something that rots food.
        | They can be carried off and shown to both sides. | Presence + Convince | Each side makes good the other's
        stores, and tries to be the more generous.
      means: >-
        <villain carry> the crystal on a cord. A cracked one has been dropped <at store>, where everybody now falls
        over. Handled with care, it shows just where to strike. | Coordination + Science
      force: >-
        No guards, and one device: the mender, which hums as it works, and dusts anyone whom it has knocked over.
    castings:
      - villain: Krasko
        method: nudging small events so that
        weakness: smash the bracelet
        cause: >-
          <villain are> <method>, in order <motive>. That future starts with the friendship of these two
          communities. He can't strike a blow himself, but nothing stops him from being helpful.
        roll: >-
          Toppling the rubble, and swinging the mallet when Krasko lays down his bracelet to shift it. The anklet dies
          too, the messenger falls flat and forgets every word, and history flings Krasko out of this century. On a
          failure he snatches it up, and calls the Hotheads. | Coordination + Subterfuge
        setting: [earth]
        workings: >-
          A chart of every meeting between the two sides is pegged out here, with the makings of each mishap: a
          loosened strap, a wasp in a jar. | The next mishap can be disarmed, so that one meeting goes well. |
          Coordination + Subterfuge | The two sides share a meal, and nothing whatever goes wrong.
        means: >-
          <villain>'s bracelet also works the anklet. It is heavy, and he takes it off to lift things. Its print is in
          the dust <at store>, beside each load that he has shifted, and always on his left. A mallet can be had there
          too. | Awareness + Intuition
        force: Krasko is alone but for the mender. He holds doors open for people, and smiles as if it hurt.
      - villain: Sontaran
        method: starting a feud and leaving it
        weakness: single combat
        setting: [not the jungle reservoir, not the reservoir city, not the twilight kingdom, not the mound city]
        cause: >-
          <villain are> <method>, in order <motive>. They have visited the future, and found these people too peaceful
          to be worth conquering. The clubs are a hint.
        way: >-
          <villain are> too proud to switch the anklet off in a fight. Talk the terrified messenger into being your
          champion. Then, with peace as the prize, <weakness>.
        roll: >-
          Calling Vrask out, and talking <worker> into facing him. Vrask swings and misses until he drops. Delighted to
          have met a worthy enemy already, he switches off the anklet and takes his squad home. On a failure the
          champion's nerve goes, and the walk resumes. | Presence + Convince
        workings: >-
          A machine is turning out clubs, beside a chart of expected ferocity that climbs for three hundred years. |
          It can be reset to make them out of something floppy. | Ingenuity + Technology | The clubs are used for
          pounding supper, and last for generations.
        means: >-
          In the anklet <worker> can't be hit, but doesn't believe it. One practice bout, with pillows or something as
          soft, will prove it. | Presence + Conflict
        force: Four, under Commander Vrask, who measures everybody's arms and sighs. He fights any duel himself.
      - villain: Slitheen
        method: cultivating a feud as a long-term
        weakness: better deal
        setting: [metal]
        cause: >-
          <villain are> <method>, in order <motive>. They move the markers to keep tempers up, and have read in a
          stolen history book of the day when the feud nearly began.
        way: The anklet needs constant steering, and <villain> don't share their profits fairly. So <weakness>.
        roll: >-
          Showing Pim the accounts, and offering him a tenth of anything. He drops the controls and goes for his aunt.
          The messenger falls flat and forgets every word, and history flings the brawling family out of this century.
          On a failure Aunt Brell outbids them, and calls the Hotheads. | Presence + Convince
        workings: >-
          Spare markers lie here, among crates of sample weapons and two price lists, one for each side. | Both
          lists can be taken and shown around. | Presence + Convince | The markers go back, and nobody can remember
          quite where they stood.
        means: >-
          The family accounts lie open under the two futures. They show that Pim, who moves the markers and works the
          anklet, is down for one share in a thousand, and has not been told. | Ingenuity + Knowledge
        force: >-
          Three, zipped into the skins of stout road menders, under Aunt Brell. The youngest, Pim, giggles as he works
          the anklet's controls. Unzipping one shows the claws and baby face beneath, and halts the Hotheads for one
          roll.
      - villain: The Cabinet
        method: nudging two peaceful neighbours towards battle
        weakness: one clear note
        cause: >-
          <villain are> <method>, in order <motive>. Nothing could be rarer, and it has already tagged the heirlooms
          that it wants.
        roll: >-
          Toppling the rubble, and blowing the horn when the Cabinet comes to clear it. It cracks from top to bottom,
          and history sweeps it out of this century. The anklet dies, and the messenger forgets every word. On a failure
          the note wobbles, and the Hotheads grab at the horn. | Awareness + Craft
        workings: >-
          Empty glass cases stand here, each with a label: First Blood, Widow's Comb, Last Child's Toy. | They can
          be filled with rubbish, which it will have to stop and catalogue. | Ingenuity + Craft | The glass tags
          melt like frost, and the heirlooms are only heirlooms.
        means: >-
          Any of the glass tags, when flicked, sounds the right note very faintly. A horn can be cut to match it <at
          workshop>, and will be loud enough at ten paces. | Awareness + Craft
        force: >-
          The Cabinet is alone but for the mender. It slides a drawer open whenever it sees something that it wants.
    adventure:
      aim: to get one message safely from one place to the next
      cast:
        worker: >-
          to do one thing properly, with everyone watching | Lovable bungler | Intuition, Survival, Craft | Kindness
        leader: >-
          to look firm, without actually having to fight | Tired peacemaker | Convince, Intuition, Subterfuge |
          Peace
        guard: >-
          to have the war that <guard.he> has always practised for | Untried warrior | Conflict, Athletics, Convince
          (Command) | Fame
        healer: to have nobody to stitch up | Brisk lifesaver | Medicine, Intuition, Subterfuge | Peace
        elder: to be proud of <worker>, whom <elder.he> brought up
      henchman:
        who: guard
        text: >-
          Took <worker> to <villain> for the anklet, in return for a promise of glory, and leads the Hotheads. Changes
          sides on learning that <guard.he> will be the first to die in the feud.
      extras:
        The mender: >-
          A hovering machine the size of a loaf, which smooths the messenger's way. Wants everything level. | Fussy
          machine | Craft (Repairs), Athletics, Technology | Duty
        Old Heron: >-
          Speaks for <rivals>, and can be visited at their camp. She wants no fight, but won't be seen to run from one.
          | Proud neighbour | Convince (Command), Intuition, Survival | Pride
      factions:
        The Hotheads: Twenty young adults who have never seen a battle, and have made up a song about this one.
        The In-Laws: Have friends and sweethearts among <rivals>, and were counting on the messenger.
      clock:
        - <worker> runs a practice course blindfold, in half the best time ever known.
        - <guard> has the challenge made ruder, and <leader> dares not object.
        - <rivals> hear rumours and begin to arm. Neighbours who have friends among them are spat at.
      prologue: >-
        <worker> sits in a puddle, among the remains of something that <worker.he> was asked to carry. The laughter
        dies away. A shadow falls across the puddle, and a voice asks, "How would you like never to do that again?"
      arrival:
        where: square
        text: >-
          <leader> takes the travellers for <cover>, and has them witness the wording: "We have had enough of you.
          Come out and be hit." It must be spoken to <rivals>, who are camped an hour beyond <edge>. On hearing how
          well the messenger is shaping, <leader> turns grey. While the anklet is on, any attempt to trip, trick or
          hold <worker> fails beautifully, with no roll.
      leads:
        - name: Why That Messenger?
          where: hall
          pointer: <leader> passed over six good runners to choose <worker>.
          text: >-
            In private, <leader> admits that the message was never meant to arrive. <leader.he> could change the
            words up to the last moment, but the Hotheads would hand power to <guard>, unless they were first shamed
            or frightened. <leader> begs the travellers to arrange an accident, and will disown them if they are
            caught.
          clue: The change came over <worker> on the night that <guard> marched <worker.him> off to <height>.
          test: Awareness + Intuition
        - name: Proud at Last
          where: lodging
          pointer: <elder> is telling everyone about the lucky anklet.
          text: >-
            <elder> has packed away the bandages at last, and weeps with pride. While <worker> sleeps the anklet can
            be examined, though the foot dodges. It looks three seconds ahead and picks the best step. Only its
            wearer can undo it.
          clue: The anklet reports every step to somebody <at height>.
          test: Ingenuity + Technology
        - name: The Wrong Turning
          where: edge
          pointer: Someone has been mending the way to <rivals>, by night and for nothing.
          text: >-
            The fork at which the messenger should go astray has been tidied away, and every hole has been filled with
            a stuff not yet invented. The culprit is the mender, a little hovering machine, which can't pass anything
            crooked without stopping to put it right. A load bigger than a person defeats it, and it whistles for its
            owner.
          clue: When its work is done, the machine flies home to <height>.
          test: Coordination + Subterfuge
      herring:
        clue: <healer> has been meeting one of <rivals> in secret.
        truth: They are in love, and are wondering how to tell their families.
      shortcuts:
        - >-
          Stealing the anklet, or the messenger. Only its wearer can undo it, and <worker> dances out of any grip,
          trap or doorway, even <ship>'s. They do learn that the anklet is steered from <height>. Then <guard>
          arrives, and calls them spies.
        - >-
          Telling <worker> the truth at once. <worker.he> hopes that it will be only a small war, and wants proof before
          going back to being a joke. The proof is the future full of graves, <at height>. While they are fetching it,
          <guard> hides the messenger until the walk begins. Play the finale, with a reroll when asking for the anklet.
        - >-
          Wrecking the works, or the mender. That cools tempers, but the challenge is already sworn, and the anklet
          goes on working until <villain are> beaten. Without the mender, <villain> must clear even small obstacles in
          person, which earns a reroll for drawing <them> out.
        - >-
          Going to <rivals> early. They are held as spies until Old Heron has heard them. A tale told now would be found
          out in time for the chosen day. But she lets slip that she dreads a fire at home, and would welcome an
          excuse to leave. That earns a reroll for tricking her in the finale.
      trouble:
        name: Enemies of the Message
        where: square
        text: >-
          <guard> denounces the travellers as spies, and gives them ten paces' start. Their pursuer is <worker>,
          who can't stumble or miss, and who apologises all the way. A choice with no best answer, such as two
          runners going opposite ways, makes the anklet stall. <healer> holds a door open, fifty paces off. Afterwards
          the In-Laws lend disguises.
        rolls:
          - >-
            Splitting up at just the same moment, and reaching the door. Anyone who fails is caught, and tied up
            until <healer> comes with a knife at dusk. | Coordination + Athletics
      revelation:
        name: The Rhyme and the Monument
        where: height
        text: >-
          From cover, the travellers see <villain> studying two futures that hang in the air. One has three centuries
          of weddings, and a rude rhyme about <worker>. The other has three centuries of graves, beginning with
          <guard>'s, and a monument to <worker>. Either can be rolled up like cloth, and carried off as proof when
          nobody is looking. A scrap of a third, pushed to the back, shows how to beat <villain>: <weakness>.
      cliffhanger: >-
        <villain look> straight at the travellers. "There is a bump in my path. Level it." The mender lights a
        cutting beam, and starts to slice away the place where they stand.
      escape:
        name: Levelled
        where: height
        text: >-
          <villain leave> the mender to it. It shaves off a pace of the travellers' footing with each pass, and three
          are left before a long drop. It will stop to repair anything that is broken in front of it. The paste that
          it trails sets in seconds, and would make handholds. The two futures hang within reach, and would blindfold
          it. Once the travellers are down, it flies back to its path, and they can go where they like.
        rolls:
          - >-
            Getting down while the mender is busy. Failure means a fall and a bad limp, and the mender takes a
            belonging away to be straightened. | Coordination + Athletics
      counterstrike:
        name: A Glimpse of the Monument
        where: lodging
        text: >-
          <villain call> on <worker>, and <~show> the monument without the graves. When <elder> asks what it is for,
          <guard> is ordered to lock the old nuisance away <at store> until the message is delivered, and the
          travellers too. <guard> hesitates, and will refuse if convinced of whose grave comes first. Meanwhile
          <villain are> walking the dazzled messenger to the door, promising that nobody will ever laugh again.
        rolls:
          - >-
            Winning over <guard>. On a failure the travellers lose the night in breaking out with <elder>, and the
            Hotheads line the messenger's path. | Presence + Convince
          - >-
            Getting one true sentence to <worker>. On a failure, <worker.he> won't listen in the finale until <elder>
            has spoken. | Resolve + Convince
      finale:
        name: The Last Hundred Paces
        where: edge
        clues:
          - The two futures part company at one spot, which is <edge>.
          - <guard> has sent for <rivals> to hear the message <at edge>, leaving no room to get lost.
          - <villain have> marked out a place to watch from, <at edge>.
        text: >-
          By custom the walk begins at sunset. The messenger may not run, climb or leave the path, and must speak face
          to face. <rivals> have been coaxed to within a hundred paces, and both sides are armed. <leader>, <guard> and
          <elder> look on as <worker> sets off at a stately walk, cheered at last. <villain watch> from behind a tall
          stack of the mender's rubble, halfway along. Toppling it takes no roll, and blocks the path for the minute
          that <villain need> to clear it. No delay will last until dark, but stalling the anklet earns one reroll. So
          does winning over <guard>, though the Hotheads shout <guard.him> down. Without the anklet, <worker> would fall
          flat and forget the challenge. If three attempts fail, it is spoken.
        tactics: >-
          <villain send> the mender to clear small obstacles, and <~come> out for big ones. If threatened, <they shout>
          that the travellers are spies. If losing, <they urge> the crowd to cheer louder.
        rolls:
          - >-
            Toppling the rubble, and springing the trap when <villain come> to clear it. The anklet dies, the messenger
            forgets every word, and history flings <villain> out of this century. On a failure the Hotheads drag off
            whoever tried. | Ingenuity + Subterfuge
          - >-
            Ducking past the Hotheads, and asking <worker> for the anklet. <worker.he> stamps on it, falls flat and
            forgets every word. As the laughter spreads, history flings <villain> out of this century. On a failure
            <worker> walks on, and won't listen again until <elder> has spoken. | Presence + Convince
          - >-
            Shaming the Hotheads with the graves to come. <leader> calls out an apology. The anklet is switched off, but
            the messenger gets this one thing right unaided, and both sides weep. History flings <villain> out of this
            century. On a failure <leader> is shouted down. | Resolve + Convince
          - >-
            Sprinting ahead, to tell Old Heron that her people's homes are on fire. She leads them off at a run, the day
            ends with nobody challenged, and history flings <villain> out of this century. On a failure she asks where
            the smoke is. | Presence + Subterfuge
      resolution: >-
        There will be no war, and the anklet will never work again. <worker> asks the travellers two things. May
        everyone be told what really happened, though history remembers only a fool? And could somebody teach
        <worker.him> that somersault, however long it takes?
      aftermath: >-
        Centuries later, at weddings between the two communities, somebody always drops something on purpose.
        Everyone cheers, and calls out the name of <worker.name>.

  - name: The shrinking rescue
    theme: altering history
    genres: [mystery, horror]
    villain: [time-traveller, not warrior, not lawkeeper]
    methods: [meddling, abducting, not controlling, not tempting, not building]
    setting: [past, sky, not machines, not transient, not the eel channels, not the brass casters' street]
    prefers: [not the glass island, not the fish-sauce town, not the first harbour, not the castaways' town,
      not the ochre shore, not the summer pasture, not the mammoth-bone camp, not the road station, not the oasis inn]
    clashes: [distant past, implant, bet]
    titles: [Twelve Were Saved, The Counting Song, One Fewer Than Yesterday]
    tags: [grief, harm to children]
    opening: >-
      Forty years ago <elder> led twelve children through <hazard> on a rope. One of them, now grown, gives you supper
      and sings you the song of it. Your host has only one worry: <sign>. Next morning the neighbours are singing the
      song, and the number is eleven. It has always been eleven. Strangers live in your host's home, and always have.
    cause: >-
      <villain are> <method>, in order <motive>. A descendant of one of the rescued children will bring <them> to
      justice for it, and <they don't> know which.
    truth: >-
      Twenty children were saved to begin with. <villain keep> going back to the rescue, through a time door, to
      lure one more off the rope. That child never came home, and left no family here. The travellers notice, and so
      does <elder>, who remembers every version. The travellers can go back to before the first theft. If they get all
      twenty home in spite of <villain>, history will set hard.
    twists:
      - text: >-
          Even in true history, one child was lost. A twenty-first strayed before the rope was tied, and <elder> has
          never forgiven <elder.himself>. That child is trailing behind, and can be saved too.
        hint: The rope has a twenty-first loop, never used, which <elder> keeps hidden in a fist.
        staging: >-
          The rescuer glimpses a small shape, sobs, "That's Wisp," and can't leave the other twenty. Wisp, aged four,
          has followed the counting all the way, too frightened to make a sound, and has just fallen thirty paces off
          the path. Any way out still works, but one traveller must fetch her, while the others guard the rope. Tied
          into the spare loop, she gets home, and is there in the present, grown up.
      - text: >-
          <elder> could never have done it alone. In true history some strangers came out of the dark and carried
          the smallest children. They were the travellers, who must still do it, however they stop <villain>.
        hint: The last verse thanks "the ones who walked behind", and describes a traveller's shoes.
        staging: >-
          Yawn and Freckle fall down, too tired to walk. The rescuer peers at a traveller's shoes, and begs, "Whoever
          you are, carry them." Nobody else is coming. Any way out still works, but the two must be carried home, and
          it ruins the shoes. <elder> knows the travellers at last.
    deadline: >-
      <villain lose> patience <due>, and <~take> all the rest at once. Twenty families will never have existed, and
      <elder> will have come home with an empty rope.
    ways:
      - Go back to that night, take the last place on the rope, and wait for the tug. Then <weakness>.
      - >-
        Learn all twenty names from <elder>, go back, and call the roll all the way home. Children who keep answering
        can't be lured away.
      - >-
        Go back, slip past <villain>, and wreck the time door from that side. Then no child was ever taken.
      - >-
        Go back with a second rope, count off in children's voices, and lead <villain> astray while the real ones get
        home.
    ties:
      goal: >-
        Time travellers keep what history loses, so <pc> still has a lucky charm from supper. The lost host was sure
        that <pc> would succeed in <goal>. Ask the player what <pc> had meant to say at breakfast.
      bond: >-
        <elder> is worn out with remembering people alone, and offers <pc> a trade: learn one lost child by heart,
        and <elder.he> will learn <friend>. Ask the player for the three things that must not be forgotten.
      memory: >-
        <child>, whose parent was on the rope, is suddenly afraid to go to sleep, and begs for a true story. <pc> has
        one (<memory>). Ask the player to tell it so that it comforts a child.
      thread: >-
        The travellers' host knew something about <thread>, and promised to tell it at breakfast. The
        promise will be kept, if the host is saved.
    scheme:
      motive: to erase an enemy whose name has been lost
      method: removing one possible ancestor after another from history
      sign: children's voices are heard at midnight, on a cold wind from nowhere
      weakness: cut the shining lifeline that leads back to the door, so that whoever wears it is snapped home for ever
      way: >-
        <villain wear> a lifeline on each visit. Take the last place on the rope that night, wait for the tug, and
        <weakness>.
      roll: >-
        Crouching in Dawdle's place, then tipping the embers over the lifeline. It parts, <villain are> snapped home for
        ever, and all twenty walk on to safety. On a failure the embers scatter, and a child must be dragged back from
        the dark. | Coordination + Subterfuge
      cause: >-
        <villain are> <method>, in order <motive>. The enemy is descended from one of the rescued children, but which?
        The voices blow in from the night of the rescue.
      workings: >-
        The wind comes from a crack in the air, beside twenty family trees. Those of the lost children have been
        struck out. | One of the rest can be altered, to waste a visit. | Ingenuity + Knowledge | The wind
        drops, and the voices are indoors, and grown up.
      means: >-
        Strands of the lifeline are caught on the time door. No blade marks it, but trial shows that heat parts it at
        once. A covered pot of embers can be had <at store>. | Ingenuity + Science
      force: >-
        No guards, and one device: the time door, which breathes out cold air just before it is used.
    castings:
      - villain: Krasko
        method: flinging one possible ancestor after
        weakness: turn his own weapon
        setting: [not the mammoth-bone camp, not the whalebone village, not the terraced headland]
        cause: >-
          <villain are> <method>, in order <motive>. The reformer descends from one of the rescued children, so he
          checks history after each theft. The children were holding borrowed toys.
        way: Take the last place on the rope that night, and grab <villain> when he comes. Then <weakness>.
        roll: >-
          Crouching in Dawdle's place, picking Krasko's pocket, and firing with the dial turned twice. He vanishes into
          the distant past, his bracelet drops in the dirt, and all twenty get home. On a failure he twists free, and a
          child must be dragged out of his reach. | Coordination + Subterfuge
        workings: >-
          <villain> has opened a trench here, to check his results. It holds more toys, a thousand years old, among
          signs that their owners lived to grow up. | Their age gives the setting of his weapon, which can then be
          jammed for one shot. | Ingenuity + Science | The trench holds nothing but soil.
        means: >-
          <villain> carries his weapon loose in a pocket, and can't hit anyone who grabs it. A broken one lies <at
          depths>, and shows the trick: two turns of the dial, and the target's time bracelet is left behind. |
          Coordination + Subterfuge
        force: >-
          Krasko is alone, with his weapon and the door. He counts the children under his breath, like a man checking
          change.
      - villain: The Master
        method: unpicking a famous rescue, one life
        weakness: hold to ransom the key
        cause: >-
          <villain are> <method>, in order <motive>. The dolls are the lost children, shrunk for bait, and he is
          cross that the right person hasn't come.
        way: Take the last place on the rope that night, and let <villain> stoop over you. Then <weakness>.
        roll: >-
          Crouching in Dawdle's place, snatching the key as he stoops, and threatening to fling it into the dark. He
          stands aside while all twenty get home, takes it back with a bow, and goes. On a failure he catches the wrist,
          and shrinks the traveller's cloak as a warning. | Coordination + Subterfuge
        workings: >-
          A doll's house stands here, with twenty beds, and a card: "My dear Doctor, how many will it take?" The latest
          doll is waiting to be delivered, and is breathing. Restored to size, the child sleeps on, and soon dwindles
          again: only stopping the theft will last. | A spare shrinking device lies beside the doll, and can be tuned to
          cancel one shot from his own. | Ingenuity + Technology | There never were any dolls.
        means: >-
          <villain> has to stoop to reach a child, and then the key swings loose. A traveller could pass for a child in
          the dark, crouching, in a small cloak from <store>. The key is to his ship, and he will give up all twenty
          sooner than be stranded in this age. | Coordination + Subterfuge
        force: >-
          The Master is alone, with his shrinking device and the door. He hums the rescue song, and apologises for his
          singing.
      - villain: The Widow of Hours
        method: swallowing whole lifetimes, from childhood onwards
        weakness: laugh at her
        cause: >-
          <villain are> <method>, in order <motive>. A child who nearly died is the easiest to take. The sand is the
          time that she spills.
        way: Go back to that night, and teach the children a rude song about <villain>. When she comes, <weakness>.
        roll: >-
          Starting "Old Mother Dusty" as she reaches for Dawdle, and getting twenty frightened children to join in. At
          the first real laugh she runs out like sand, and they sing all the way home. On a failure nobody laughs, and
          her touch takes a year from the singer. | Presence + Craft
        workings: >-
          Glass jars of sand stand here, one for each lost child. Held to the ear, each is full of weddings,
          quarrels and ordinary days. | They can be carried off before she drinks them. | Coordination + Subterfuge
          | The sand runs backwards under the doors, and there are voices inside.
        means: >-
          <performer> can fit words to the tune, given a start: "Old Mother Dusty, thin as a pin, the sand's running
          out where the dinner goes in." It has to be funny enough for children who are very frightened. | Presence
          + Craft
        force: The Widow is alone, with only the door. She asks everybody their age, and wets her lips at the answer.
      - villain: Doctor Ilvane
        method: rescuing children from old disasters, whether
        weakness: what her people would think
        setting: [not the terraced headland, not the whalebone village, not the mound city]
        cause: >-
          <villain are> <method>, in order <motive>. She keeps them asleep, dreaming of her red homeworld, and their
          mourners share the dream.
        way: Go back to that night, and face <villain> with the names of the lost. Then <weakness>.
        roll: >-
          Barring her way, naming the twenty, and asking whether her people would want stolen children. She weeps, wraps
          each child in a blanket, and sees them home before leaving for good. On a failure she says that it's for their
          own good, and reaches for Dawdle. | Presence + Convince
        workings: >-
          Behind a screen that turns local eyes away, the lost children lie asleep, not a day older. A voice is teaching
          them a dead language. They won't wake, and any who is carried off fades back into bed: they must be saved on
          the night that they were taken. Shown them, <healer> and the Bereaved change sides. Ilvane soon brings the
          next child, tells any watcher, "They would have died," and vanishes towards <depths>. | The lesson can be
          changed for their own song. | Ingenuity + Technology | The beds were never slept in.
        means: >-
          <villain> will listen to somebody who knows what it is to remember the lost. A traveller who learns all twenty
          names from <elder>, and says them to her face, will be heard. So will one who offers to find her children who
          really are doomed. But while she is winning, in the present, she won't stay to listen. | Resolve + Knowledge
        force: >-
          Doctor Ilvane is alone, with the door and an armful of blankets. She takes the pulse of anyone who argues.
    adventure:
      aim: to take every child off the rope
      cast:
        elder: to hear somebody else say the lost names | Sole witness | Survival, Knowledge, Intuition | Guilt
        performer: to know why the song has more tune than words
        healer: to keep <elder> calm and quiet | Frightened accomplice | Medicine, Subterfuge, Convince | Secrecy
        guard: to look after <child>, and to stop dreaming about being seventh on the rope
        child: to stay close to <guard>, <child.his> only parent
      henchman:
        who: healer
        text: >-
          Was first on the rope. <villain have> shown <healer.him> the time door, and falsely promised to spare
          <healer.him>. In return, keeps <elder> too drowsy to warn anyone. Changes sides on learning that the twin whom
          <healer.he> has mourned for forty years, thirteenth on the rope, was alive last week.
      extras:
        The rescuer: >-
          <elder>, forty years younger, and half blind with tiredness. Wants the count to come out right. | Stubborn
          guide | Survival, Athletics, Convince (Command) | Duty
        The rope children: >-
          Aged four to ten, and want to go home. From the front, they answer to Bossy, Hiccup, Pebble, Thumb, Echo,
          Puddle, Smudge, Twig, Moth, Sneeze, Whisper, Minnow, Copycat, Burr, Scowl, Nettle, Tumble, Freckle, Yawn
          and Dawdle. | Frightened child | Athletics, Subterfuge (Hiding), Intuition | Caution
      factions:
        The Saved: The survivors and their families, who meet every year and have always been just this many.
        The Bereaved: More each morning, with forty years of grief apiece, and they blame <elder>.
      clock:
        - The song says ten. The finest home in the place was never built, and a worn path leads to nothing.
        - The thefts quicken. The song says seven, and the Bereaved gather outside <elder>'s door.
        - <guard> begins to remember a soft voice, close behind. The neighbours keep forgetting <child>'s name.
      prologue: >-
        Forty years ago, in the worst of <hazard>, someone trudges ahead with a rope over one shoulder. "Count off!"
        Small voices count to twenty. The rope twitches. "Count off!" They count to nineteen. The one in front hauls in
        an empty loop, and calls into the dark.
      arrival:
        where: lodging
        text: >-
          Pause the opening before "Next morning", and play the supper. The host, still called Minnow, was twelfth on
          the rope, has three noisy children, and gives a traveller a <keepsake>. In the morning another family lives
          there, and Minnow's old parents live next door with Luck, a grown foundling. The gift is still in the
          traveller's pocket, and <elder> sees it and whispers, "You remember them too," before <healer> leads
          <elder.him> away.
      leads:
        - name: Twenty Knots
          where: shrine
          pointer: <elder> sits <at shrine> all day, talking about the grandchildren of people who never grew up.
          text: >-
            <elder> is heavily dosed, and must be brought round before <healer> comes back. The old rope has a knot
            for each of twenty children, and <elder> names them all. They are being taken from the back. <healer> was
            first, with a twin at thirteenth, and <guard> was seventh. The lost were lured off by a soft voice. "I only
            counted them," says <elder>. "If I'd kept calling their names, they'd never have listened to it."
          clue: <elder> has a new memory of that night, of a door in the air, and a glimpse of <depths> through it.
          test: Ingenuity + Medicine
        - name: The Missing Verses
          where: square
          pointer: <performer> has started to hum in the middle of the song, and can't say why.
          text: >-
            The tune still has room for twenty verses. If the travellers sing along, <performer>'s mouth remembers
            what <performer.his> mind can't. Each lost verse now ends, "And one came behind, and the rope went
            light." The bereaved hear their children's names, and pick up stones.
          rolls:
            - >-
              Calming the bereaved. On a failure <performer> is hurt, and they go to shout at <elder>. | Presence +
              Convince
          clue: In every lost verse, the one who comes behind smells of <depths>.
          test: Presence + Craft
        - name: Fresh Tracks, Forty Years Old
          where: edge
          pointer: The rescue came in by <edge>, and the spot has felt wrong for days.
          text: >-
            So many visits have worn time thin here. The line of children goes by, faint as smoke, and behind it the
            travellers glimpse <villain>. <they> can see little in the dark, and <~follow> the sound of the counting.
            The travellers have time to shout one sentence, too faint to change anything except the song, whose chorus
            it has been ever since.
          clue: A trail of disturbed time runs from here to <depths>.
          test: Awareness + Science
      herring:
        clue: <scholar> has been caught altering <records>.
        truth: <scholar.he> keeps finding totals that don't add up, and has been correcting them out of shame.
      shortcuts:
        - >-
          Going straight back to that night. The thefts have churned it up, and <ship> can't land there without the
          setting on the time door's dial. It bounces off, and comes down <at edge> in the present: play Fresh Tracks,
          Forty Years Old.
        - >-
          Smashing or guarding the door in the present. This end is cast from the far one, and <villain> can cast it
          somewhere else within hours. That delays the next theft, and brings nobody back. The frame itself
          stands in the night of the rescue, and must be wrecked there.
        - >-
          Telling everyone, or taking the survivors away. The Saved think it a cruel joke, and the Bereaved reach for
          stones. <guard> believes it, and will come along and help. But people are taken as children, forty years
          ago, so they vanish even from inside <ship>.
      trouble:
        name: Never Built
        where: height
        text: >-
          After dark <child> climbs up here to count the lighted homes, and calls the travellers to come and look.
          Then history shifts. Whoever kept the way up in repair never grew up, and forty years of neglect arrive at
          once. It crumbles, leaving <child> hanging by both hands.
        rolls:
          - >-
            Reaching <child>, and climbing down through a place that is still changing. On a failure the traveller
            takes the fall, and limps for the rest of the story. | Strength + Athletics
      revelation:
        name: The Door into That Night
        where: depths
        text: >-
          <villain have> opened a time door here, and <hazard> roars beyond it. Playthings lie in a row, one for each
          child taken. Anyone can step through, and a dial turns it back to before the first theft. This end is made of
          light, for the frame stands on the far side. Wrecking the frame would undo every theft. The doorway flickers
          with visits that might yet be, and one shows how to beat <villain>: <weakness>.
      cliffhanger: >-
        "You want to see that night?" <villain stand> behind them. The door gapes, and flings the travellers far out
        into the roaring dark, forty years from <ship>.
      escape:
        name: Forty Years from Shelter
        where: edge
        look: It is forty years ago, and too dark to make out a single landmark.
        text: >-
          The travellers are lost in <hazard>, hours before the rope will come by. They can't last that long. The door
          is three hundred paces off, and glows for one breath in every twenty. The playthings were sucked through too,
          and lie in a trail towards it. Belts and scarves, knotted together, would keep the party from being parted.
          Back in the present there is no sign of <villain>, and the travellers can go where they like.
        rolls:
          - >-
            Finding the door, and keeping together. On a failure one traveller gets home an hour after the rest,
            exhausted, and with white hair. | Resolve + Survival
      counterstrike:
        name: The Last One Who Remembers
        where: shrine
        text: >-
          <villain come> to deal with the one person who remembers. <they hand> <healer> a cup that will wipe out
          <elder>'s memory, and <~set> light to the knotted rope. <elder> is too weak to resist, but looks at
          <healer> and says, "Copycat had your laugh. Your twin was alive last week." <healer> must choose. The rope
          will burn through in a minute, and <villain leave> as soon as the cup is drunk or spilt.
        rolls:
          - >-
            Persuading <healer> to spill the cup. On a failure <elder> forgets, and any names that are not on the rope
            or in the players' heads must be got from the rescuer. | Presence + Convince
          - >-
            Snatching the rope, whose knots bring the names to mind. Failure burns a hand, and the last five knots.
            | Coordination + Athletics
      finale:
        name: Count Off
        where: edge
        look: It is the night of the rescue, and nothing can be seen beyond a few paces.
        clues:
          - The door is aimed at the last stretch of the old rescue, <at edge>.
          - The song puts the worst of that night <at edge>.
          - Each of the playthings bears traces of <edge>.
        text: >-
          By the door or by <ship>, the travellers reach that night, just before the first theft. All twenty are on the
          rope, five hundred paces from home, and the rescuer has a spare coil and can gasp out their names. <villain
          have> come from the present too, remembering everything, and must begin the thefts again. <they are> ten paces
          behind Dawdle, the last child, with the door further back. The children will do anything that is made into a
          game. After three failures the thefts begin, and the night is lost.
        tactics: >-
          <villain creep> up on whoever is last, and <~call> softly in a parent's voice. If threatened, <they cut> the
          rope, and one traveller must hold the ends together.
        rolls:
          - >-
            Crouching in Dawdle's place, and springing the trap when the tug comes. <villain flee> through the door, and
            all twenty get home. On a failure a child must be dragged back from the dark. | Resolve + Subterfuge
          - >-
            Calling the roll above the roar, with a reroll if the players can say ten names from memory. All twenty
            answer from the doorstep, and the time door drags <villain> away as it dies. On a failure one child falls
            silent, and must be run after. | Presence + Convince
          - >-
            Slipping past <villain>, and tearing the works out of the door's frame. It sucks <them> away as it
            collapses, and all twenty get home. On a failure it only cracks, and burns the hands. | Ingenuity +
            Technology
          - >-
            Hushing the children, and marching off with the spare rope, counting in squeaky voices. <villain follow>
            until all twenty are home, when the dying door drags <them> away. On a failure a voice cracks, and <they
            turn> back. | Presence + Subterfuge
      resolution: >-
        History sets hard, and the travellers find themselves back in the present, where every child's family is alive.
        But Minnow's parents never grieved, so they never took in Luck, a baby left <at shrine> a year after the rescue.
        <ship> can reach that morning. On whose doorstep should the baby be put?
      aftermath: >-
        The song now takes most of an evening, and has a verse for each of the travellers. <elder> counts the crowd,
        twice, and falls asleep.

  - name: Two sets of descendants
    weight: 0.4
    theme: altering history
    genres: [romance, science fiction]
    villain: [time-traveller, not warrior, not lawkeeper]
    methods: [meddling, tempting, impersonating, not controlling, not building]
    setting: [not vortex, not transient, not the eel channels, not the rent party, not the rubber opera,
      not the brass casters' street, not the city of books, not the coral port, not the stone city,
      not the road station, not the mound city, not the jungle reservoir, not the terraced headland,
      not the whalebone village]
    prefers: [sky, writing, not isolated, not the home-front village, not the frost fair, not the first harbour,
      not the castaways' town, not the highlife club, not the film studio, not the electronics market,
      not the foot of the lift, not the crossroads bazaar]
    clashes: [pupil]
    titles: [The Family Yet to Come, Dearly Descended, The Greens and the Greys]
    opening: >-
      On the day of <event>, a young woman known as Wren will choose between two men: loud Cricket, who makes a joke of
      everything, and shy Mouse, who has suddenly begun to talk like a poet. The gossips report that <sign>. Stranger
      still, forty newcomers follow Wren everywhere, twenty in green and twenty in grey. They all have her nose. When
      she smiles at Cricket, the Greys turn transparent. Both sides beckon urgently to you.
    cause: >-
      <villain are> <method>, in order <motive>. The Greens will one day undo it all, whereas the Greys would put up
      with it for ever.
    truth: >-
      Both families are Wren's descendants, shaken loose from rival futures. Marrying Cricket, as in true history, leads
      to the free Greens, and marrying Mouse to the enslaved Greys. <villain are> telling Mouse what to say, since
      killing Cricket would only put Wren off weddings. A family with no hope of being born soon fades, unless it boards
      <ship>.
    twists:
      - text: >-
          Cricket will die after ten happy years. If Wren then marries Mouse, both families can be born free. But
          somebody must tell Cricket, and get Mouse to promise to wait.
        hint: The Greens have many pictures of Wren in old age, and none of Cricket, and they change the subject.
        staging: >-
          Aunt Verity, nearly faded, blurts out to a traveller that Cricket has only ten years, and nothing can change
          it. <villain> must still be stopped. But Mouse, asked kindly, promises to wait, with no roll. Then, after any
          way out, the Greys need not stay aboard <ship>: they go home with the Greens, as free cousins. Cricket, if
          told, says, "Then we'd better get started."
      - text: >-
          The Greys mean to lose. They know what their world is like, and have been secretly spoiling their own
          side's courtship so that it never happens.
        hint: Mouse's present for Wren has been swapped for a dead beetle, in a parcel tied with grey thread.
        staging: >-
          Ash trips Mouse in plain view, and pleads, "Choose Cricket. We have all agreed, except Dilly, who doesn't
          know." Wren only pities them the more, so a way out is still needed. The Greys now help with any, which earns
          a reroll. They will board <ship> gladly, once told that it won't bring their world back.
    deadline: >-
      Wren learns who the starved Greys are, and accepts Mouse <due>, won by pity and fine words. The Greens go out like
      candles, and nobody is ever born who can stop <villain>.
    ways:
      - >-
        Have Wren threaten to marry nobody. Both families start to fade, but it brings <villain> out of hiding. Then
        <weakness>.
      - Show Mouse what <villain want>, and talk him into standing aside. Then rush the fading Greys to <ship>.
      - >-
        Get the Greys, who don't know that there is anywhere to run, aboard <ship>. Seeing them safe, Wren will feel
        free to choose Cricket.
      - >-
        Rouse the Greys to defy <villain>, who <~have> no use for rebels. Then get them to <ship>, as Wren chooses
        Cricket.
    ties:
      goal: >-
        The Greys' history book records that <pc> succeeded in <goal>. The Greens' does not mention it. Let the
        player find both pages, and decide whether to tell anyone.
      bond: >-
        One of the Greys has a way of talking that is just like <friend>'s. That one asks <pc>, politely, which
        family <pc> would choose, and why.
      memory: >-
        Dilly, the smallest Grey, may soon never have existed, and asks to borrow something that really happened.
        Ask the player how <pc> tells her a story from the past (<memory>), and what part she is given in it.
      thread: >-
        Each family has a legend about <thread>, left by some passing time traveller. Their accounts agree on just one
        fact, which is true, and it takes getting them to sit down together to find it.
    scheme:
      motive: to conquer a people who will be too timid to resist
      method: steering one courtship, centuries ahead of an invasion
      sign: a run of freak accidents has spoilt every one of Cricket's visits
      weakness: smash the time anchor that keeps the invader in this century
      cause: >-
        <villain are> <method>, in order <motive>. The Greys will surrender on the first day, whereas the Greens would
        fight and win. Cricket's accidents are all arranged.
      roll: >-
        Snatching the ticking stone when <villain storm> out, and striking its weak spot. <they vanish>, with the
        sentries. The Greys walk aboard <ship>, and Wren chooses Cricket. On a failure a sentry clubs whoever tried. |
        Coordination + Conflict
      workings: >-
        A workbench holds the makings of the next accidents, each marked for Cricket: a greased step, a loose
        bucket, a trip wire. | They can be rigged to go off here instead. | Coordination + Craft | Cricket gets
        through a whole day without a bruise.
      means: >-
        The anchor is a ticking stone that <villain> must always carry. The torn page has a drawing of it. Aunt Verity
        knows the weak spot, and will point it out to anyone who can get a word in. | Presence + Convince
      force: Four sentries from the Greys' future, under Sergeant Tally, who calls everyone by a number.
    castings:
      - villain: Dalek
        method: arranging a marriage out of a captured
        weakness: others are impure
        setting: [writing]
        cause: >-
          <villain are> <method>, in order <motive>. They practise on the walls. The Greys will build their fleet for
          them, whereas the Greens would blow it up.
        way: Let <villain> hear one of their own voices reciting the poetry with real feeling. Use that to <weakness>.
        roll: >-
          Playing the spare bead aloud, and asking which Dalek has been enjoying the poetry. Each accuses the others,
          and all three fire at once. The sentries fade, the Greys walk aboard <ship>, and Wren chooses Cricket. On a
          failure they call it a forgery, and shoot at the traveller. | Presence + Convince
        workings: >-
          A book of love poems is clamped under a lamp, beside a wall of scorched practice: "YOUR EYES ARE
          ADEQUATE." The better lines are marked for use. | Worse ones can be marked instead. | Ingenuity +
          Knowledge | The burnt word is left where it is, and couples meet under it.
        means: >-
          Mouse will lend the spare ear bead, which keeps all that it has heard, and can be made to play it aloud. It
          holds a Dalek, late at night, saying a poem over again when nobody had asked. They all have the same voice.
          | Ingenuity + Technology
        force: >-
          Three, and the four sentries. The Dalek Prompter speaks for them, and lowers its eyestalk before any word
          like "darling".
      - villain: The Regent
        method: playing the matchmaker in a dozen
        weakness: swearing by her own name
        cause: >-
          <villain are> <method>, in order <motive>. The Greys will kneel to her, whereas the Greens would laugh her
          out of the place.
        way: >-
          Have Wren refuse to marry until the meddling stops. <villain> will promise anything, so <weakness>. Then rush
          the Greys to <ship>.
        roll: >-
          Having Wren refuse both men, which brings the Regent out to swear off meddling, then calling "Ysmerelde the
          Ninth!" She finishes in that name, and must leave. The Greys board <ship>, and Wren chooses Cricket. On a
          failure she coughs, and has the traveller seized. | Awareness + Convince
        workings: >-
          A dozen outfits hang here, from a fortune teller's to a long-lost aunt's, with a timetable for wearing
          them. | The timetable can be altered, so that she is expected in two places at once. | Ingenuity +
          Subterfuge | The twelve callers are never seen again, and nobody misses their advice.
        means: >-
          She will swear to anything under a false name. The Greys have all been made to learn her real one, Ysmerelde
          the Ninth, and one can be coaxed to say it. If she is called by it in mid-oath, pride will make her finish
          the oath in that name. | Presence + Convince
        force: The Regent and the four sentries. She corrects everyone's posture with a tap of her fan.
      - villain: Professor Quarl
        method: editing the family tree of a future
        weakness: spare brain
        cause: >-
          <villain are> <method>, in order <motive>. The committee will be all Greens, who refuse him, or all Greys,
          who agree and live under him in the wreckage. The spare brain in his satchel does the rhymes.
        way: <villain> can't manage without his satchel. Face him in public, and <weakness>.
        roll: >-
          Asking the satchel what it thinks. "It is unkind, and I have done my last sum," says Second. Helpless, Quarl
          lets it steer him home, and the sentries fade. The Greys board <ship>, and Wren chooses Cricket. On a failure
          he buckles it shut, and calls a sentry. | Presence + Convince
        workings: >-
          A slate as big as a door stands here, with love worked out on it in algebra. Someone has corrected it
          throughout, and added, "This is unkind." | One more mistake can be slipped in. | Ingenuity + Science | The
          sums are rubbed out, and the experiment is refused, unanimously.
        means: >-
          The brain writes all Mouse's speeches, and has grown fond of everyone concerned. It can be talked to through
          Mouse's spare bead while <villain sleep>, and only needs to be asked what it thinks. | Presence + Convince
        force: >-
          Professor Quarl and the four sentries. The brain in his satchel is called Second. It is meek, exact and
          ashamed, and he slaps it whenever it clears its throat.
    adventure:
      aim: to bring about one wedding
      cast:
        performer: to stop <performer.his> noisy cousin Cricket from making a joke of everything
        trader: >-
          to see Mouse, whom <trader.he> brought up, happy at any price | Doting schemer | Convince (Bargaining),
          Subterfuge, Intuition | Loyalty
        elder: to see Wren settled
        child: to keep a new best friend, a Grey girl called Dilly
      henchman:
        who: trader
        text: >-
          Gave Mouse a bead to wear in one ear, through which <villain supply> the perfect thing to say. Changes sides
          on hearing what every Grey knows: that Mouse spent fifty years of marriage afraid to take it out.
      extras:
        Wren: >-
          Has a remarkable nose. She wants to marry Cricket, on the whole, but not if it kills anybody. | Reluctant
          ancestor | Craft, Intuition, Convince | Kindness
        Cricket: >-
          The loud suitor, a porter, who jokes when he is frightened. Wants to be taken seriously, once. | Life of the
          party | Convince (Charm), Athletics, Craft | Daring
        Mouse: >-
          The shy suitor, who mends things and looks at his feet. Wants to be loved without a prompter. | Shy suitor |
          Craft (Repairs), Intuition, Knowledge | Caution
        Ash: >-
          Leads the Greys, and flinches at kindness. Wants Dilly to live, in any world. | Weary survivor | Survival,
          Subterfuge (Stealth), Intuition | Duty
        Aunt Verity: >-
          Leads the Greens, and interrupts. Wants her rights. | Family tyrant | Convince (Command), Knowledge
          (History), Conflict | Pride
        Dilly: >-
          A Grey of seven, who asks before touching anything. Wants not to be a mistake. | Watchful child |
          Subterfuge (Hiding), Intuition, Athletics | Caution
        The sentries: >-
          Guards from the Greys' future, solid while Mouse is doing well. Want everyone back in line. | Prison guard |
          Conflict, Athletics, Intuition | Duty
      factions:
        The Greens: Loud, well fed and sure of their right to exist, and led by the insufferable Aunt Verity.
        The Greys: Thin, gentle and amazed by everything, and led by a tired man called Ash.
      clock:
        - Cricket is made a fool of in public, and the youngest Green's voice fades in the middle of a word.
        - The Greens shut Mouse in a chest for an hour. Wren is furious with them, and they fade further.
        - >-
          Prompted by <villain>, Mouse tells Wren who the families are, and that the losers will fade. Cricket talks of
          going away for good, and the Greens can barely pick things up.
      prologue: >-
        Wren sits up late, spinning a <keepsake> to decide between two names. It wobbles one way, and there is a groan
        from outside. It wobbles the other, and there is a different groan. She opens the door on forty people, all
        pretending to look at something else.
      arrival:
        where: square
        text: >-
          Both families know a time machine when they see one. Aunt Verity demands help for the Greens, while Ash, of
          the Greys, only apologises. Neither has told Wren who they are. Then <child> screams. Dilly, a small Grey, has
          faded and sunk to her waist where she stood, and will go on sinking unless Wren thinks kindly of Mouse. Only
          the travellers notice that Dilly's hand turns solid on touching anything from <ship>. Aboard, she would be
          safe.
        rolls:
          - >-
            Getting Wren to recall something lovable about Mouse. On a failure Dilly is hauled out by the hair, and
            stays transparent all day. | Presence + Convince
      leads:
        - name: The Perfect Suitor
          where: store
          pointer: Mouse used to be tongue-tied, and now talks like a poet.
          text: >-
            Mouse is rehearsing aloud, with pauses, and says "Sorry, again?" to nobody. Asked something unexpected,
            Mouse is shy, funny and truly in love. The words come from a bead worn in one ear. Mouse has a spare,
            which can be borrowed before <trader> bustles in to end the visit.
          clue: The voice in the bead has the echo of <depths>.
          test: Awareness + Intuition
        - name: Family Albums
          where: lodging
          pointer: Both families are staying <at lodging>, and have drawn a line down the middle.
          text: >-
            Each has brought a history book, and the two agree until this week. The Greens' goes on to tell how they
            all said no on the same day, which gave them their chance to beat <villain>. The next page has been stolen.
            The Greys' has had many pages cut out by order. The Greys have never tasted anything as good as <food>,
            and ask whether there is more.
          clue: The Greys must still report to their rulers each night, and they go to <depths> to do it.
          test: Ingenuity + Knowledge
        - name: The Meeting That Should Have Been
          where: height
          pointer: The Greens say that Cricket won Wren one evening <at height>, and that the evening is overdue.
          text: >-
            Cricket has waited here three times, and each time a freak accident kept Wren away. <performer> begs the
            travellers to escort Wren past tonight's: a falling load, a jammed door and some panicking <animals>. The
            couple then quarrel happily for an hour, and the Greys watch their own hands fade. A fresh trick spoils
            things by morning, but Wren remembers, which earns a reroll in the finale.
          rolls:
            - >-
              Getting Wren past the accidents. On a failure she arrives late and filthy, and Cricket makes the wrong
              joke. | Awareness + Athletics
          clue: Each accident was set off by a tiny device, worked from <depths>.
          test: Ingenuity + Technology
      herring:
        clue: <elder> has been taking presents from both families.
        truth: <elder.he> has no influence whatever, and is having the best week of <elder.his> life.
      shortcuts:
        - >-
          Telling Wren everything. She is appalled, and won't choose before the day, hoping that somebody will find a
          better answer. Then she meets Dilly, and begins to lean towards Mouse out of pity. Aunt Verity blames Ash:
          play the quarrel between the two families.
        - >-
          Taking Mouse's bead. Mouse is tongue-tied for an evening, and the Greys flicker. By morning <trader> has
          supplied another. Mouse needs a reason to give it up, and the prompter's plans can be overheard <at depths>.
        - >-
          Putting the Greys aboard <ship> at once. Wherever it is moved, sentries from their future appear at the door.
          Solid or not, the Greys dare not pass them before the confusion of the choosing. Ash is summoned to explain,
          and can be followed to <depths>.
        - >-
          Going early to <hall>. They find an empty hiding place, newly made. The tracks of whoever made it lead to
          <depths>.
      trouble:
        name: A Family Quarrel
        where: workshop
        text: >-
          Wren is here on an errand, with <trader> singing Mouse's praises and both families trailing behind. Aunt
          Verity shoves Ash, and two futures touch. The place lurches between a garden and a prison yard, whose
          four sentries are solid for seconds at a time. They see the nose, take Wren for a runaway Grey, and start to
          drag her off. It will last until Ash and Aunt Verity are pulled apart, and their hands have stuck together.
        rolls:
          - >-
            Parting Ash and Aunt Verity. On a failure they come apart anyway, but a sentry's club has found the
            traveller first. | Strength + Athletics
          - >-
            Snatching Wren as the sentries fade. On a failure she sees the Greys' world, and is too shaken to speak
            until morning. | Coordination + Conflict
      revelation:
        name: The Prompter
        where: depths
        text: >-
          From behind a heap of rejected love speeches, the travellers see <villain> dictating to Mouse through a
          speaking tube. Ash is making his report, on his knees, and is told that his whole world was made to order. Ash
          stole a page of the Greens' history on orders, but swears that he lost it, and drops it behind him for the
          travellers. It tells how the Greens beat <villain>, and the same would work today: <weakness>.
      cliffhanger: >-
        <villain turn> towards the travellers. Dilly has crept in after them. "Stop this wedding, and the child is
        never born. Tell her so." Sentries from the Greys' future turn solid across the only way out.
      escape:
        name: The Wrong Thing to Say
        where: depths
        text: >-
          Four sentries close in, and <villain draw> back to watch. The sentries are solid only while the courtship goes
          well, and Mouse is with Wren at this moment. The speaking tube is five paces away, and Mouse will repeat
          whatever is said into it. The heap of rejected speeches offers some dreadful lines, and would also topple
          nicely. Dilly will grow faint too, and must be carried. <villain rush> to put Mouse right, and the travellers
          can go where they like.
        rolls:
          - >-
            Reaching the tube, and running through the sentries as they fade. On a failure all get out, but whoever
            carries Dilly is clubbed on the way. | Coordination + Athletics
      counterstrike:
        name: The Burning of the Book
        where: lodging
        text: >-
          <villain burst> in on both families, with sentries, to destroy the Greens' history book. Aunt Verity's fingers
          slip through it. It lands at the feet of <trader>, who is ordered to burn it as a proof of loyalty, and told
          that Mouse's happiness depends on it. The Greys know how that marriage really went, but dare not speak unless
          somebody stands up first. <villain leave> when the book is burnt or out of reach.
        rolls:
          - >-
            Getting a Grey to speak, so that <trader> refuses. On a failure the book is lit, and <trader> stays loyal
            to <villain>. | Presence + Convince
          - >-
            Running the book past the sentries. On a failure it burns, and the Greens' story survives only as Aunt
            Verity tells it, at length. | Coordination + Athletics
      finale:
        name: The Answer
        where: hall
        clues:
          - The last page of the script is a proposal, to be made <at hall>.
          - <trader> has been told to bring Mouse to <hall>, and not to worry about Cricket.
          - <villain have> had a hidden place prepared <at hall>, in case prompting is not enough.
        text: >-
          It is the day of <event>, and everyone has crowded in to hear Wren's answer. Cricket is too miserable to joke,
          and both families stand flickering at the sides. <villain are> hidden ten paces behind Mouse, and <trader>
          hovers near. <ship> is two minutes away. Wren loves Cricket, but has learnt that the losing family will fade,
          and can't do that to the Greys. <villain are> tied to the Greys' enslaved future, and will be dragged out of
          this century if it fails. After three failed attempts, Wren accepts Mouse.
        tactics: >-
          <villain feed> Mouse the finest speech yet. If threatened, <they call> up the sentries, who are solid while it
          goes well. If losing, <they push> Dilly forward, to make Wren look at her.
        rolls:
          - >-
            Having Wren refuse both men, and springing the trap when <villain storm> out. <they flee> this century, the
            Greys walk aboard <ship>, and Wren chooses Cricket. On a failure the sentries hold one traveller. |
            Ingenuity + Subterfuge
          - >-
            Persuading Mouse to take out the bead. He says six words of his own: "Marry Cricket. I'll see them safe." He
            leads the Greys to <ship>, Wren chooses Cricket, and <villain fade> with the sentries. On a failure Mouse
            launches into the prepared proposal. | Presence + Convince
          - >-
            Running twenty Greys past the sentries to <ship>. Wren sees them safe, and chooses Cricket. <villain fade>
            with the sentries. On a failure Dilly is left behind, and somebody must go back for her. | Coordination +
            Athletics
          - >-
            Getting Ash off his knees. He says "No", and nineteen voices join him. That future falls, and <villain fade>
            with the sentries. The Greys march to <ship>, and Wren chooses Cricket. On a failure Ash apologises, and
            kneels again. | Resolve + Convince
      resolution: >-
        Wren marries Cricket, and the Greens go home. The Greys are solid for good. If they have no future to go to,
        they need somewhere to live, and Mouse would like to see them settled. Where would the travellers recommend?
      aftermath: On some later journey, on a world where it has no business to be, the travellers see the nose.
