plots:
  - name: The worst messenger
    theme: altering history
    genres: [comedy, war]
    villain: [time-traveller, not warrior, not lawkeeper]
    methods: [meddling, tempting, searching, building, not poisoning, not controlling]
    setting: [sky, not transient]
    prefers: [not machines, not clockwork, not the city of books, not the tomb builders' village, not the coral port,
      not the road station, not the canal ward, not the booksellers' street, not the grain port,
      not the fish-sauce town, not the eel channels, not the terraced headland]
    clashes: [quarrel, war, pupil]
    titles: [The Worst Messenger in the World, Safe Delivery, The War That Got Lost]
    opening: >-
      The travellers know this story: <locals> send <rivals> a challenge to fight, the messenger gets lost, and
      everyone calms down. This is the week, and tempers are hot, for each side blames the other for the way
      that <sign>. And here comes that famous bungler, <worker>, who trips, turns a perfect somersault, and
      spills nothing. "I don't know what's come over me," <worker.he> beams.
    cause: >-
      <villain are> <method>, in order <motive>. A descendant of both communities will one day bring <them> to
      justice for it, so the two must never make friends.
    truth: >-
      By custom nobody may fight until a challenge has been delivered, and tempers will never be this hot again.
      So <villain have> given <worker> an anklet that makes it impossible to blunder. The messenger has been
      laughed at since birth, and has never been so happy.
    twists:
      - text: >-
          In true history it was no accident. <worker> saw what the challenge would lead to, got lost on
          purpose, and was called a fool for ever. This time <worker.he> has been too happy to think.
        hint: For a famous bungler, <worker> has never once broken anything that mattered to a poor person.
      - text: >-
          The blunders have to go somewhere, and are landing on <healer>, whose hands used to be the steadiest
          in the place and who has a life to save this week.
        hint: Each time that <worker> does something graceful, there is a distant crash.
    deadline: >-
      <worker> delivers the challenge <due>, word perfect. The feud lasts three hundred years, just as <villain>
      intended.
    ways:
      - Block every route, so that <villain have> to come and clear one in person, and be waiting there to <weakness>.
      - Tell <worker> what the blunder will save, and ask <worker.him> to take off the anklet.
      - Get the message changed to an apology, and let it be delivered perfectly.
      - Reach <rivals> first, and arrange for there to be nobody at home until tempers have cooled.
    ties:
      goal: >-
        With that anklet, <pc> need never put a foot wrong in pursuit of <goal>. That is a second reason to talk
        <worker> out of it, and <worker.he> asks outright who will get it next.
      bond: >-
        <worker> asks <pc>, "Has anybody ever liked you when you were useless?" Ask the player about the time
        that <friend> did. It is the best argument that the travellers have.
      memory: >-
        <worker> thinks that other people never make mistakes, and begs for a story from <pc>'s past (<memory>).
        Ask the player whether it has a mistake in it that is usually left out, and whether <pc> leaves it out
        now.
      thread: >-
        <worker> has forgotten many messages over the years, and is now remembering them all. One was left for
        the travellers by a stranger, and concerns <thread>. It will be lost again when the anklet comes off.
    scheme:
      motive: to prevent an alliance that will one day save the world
      method: turning one forgotten quarrel into a lasting feud
      sign: stores are being spoilt by night, on both sides of the boundary
      cause: <villain are> <method>, in order <motive>. That alliance begins here, with the fight that never was.
      workings: >-
        Here are two sets of false feet, one for leaving each side's tracks, and a jar of something that rots
        food. | They can be carried off and shown to both sides. | Presence + Convince | Each side makes good
        the other's stores, and tries to be the more generous.
    castings:
      - villain: Krasko
        method: nudging small events so that
        weakness: smash the bracelet
        cause: >-
          <villain are> <method>, in order <motive>. That future starts with the friendship of these two
          communities. He can't strike a blow himself, but nothing stops him from being helpful.
        workings: >-
          A chart of every meeting between the two sides is pegged out here, with the makings of each mishap: a
          loosened strap, a wasp in a jar. | The next mishap can be disarmed, so that one meeting goes well. |
          Coordination + Subterfuge | The two sides share a meal, and nothing whatever goes wrong.
      - villain: Sontaran
        method: starting a feud and leaving it
        weakness: single combat
        cause: >-
          <villain are> <method>, in order <motive>. They have visited the future, and found these people too
          peaceful to be any credit to a conqueror.
        way: Talk the messenger, who can't lose, into being your champion. Stake the feud on it, and <weakness>.
        workings: >-
          A machine is turning out clubs, beside a chart of expected ferocity that climbs for three hundred
          years. | It can be reset to make them out of something floppy. | Ingenuity + Technology | The clubs
          are used for pounding supper, and last for generations.
        means: >-
          In the anklet <worker> can't be hit, but is terrified of trying. One practice bout, with the
          travellers doing their honest worst, will prove it. The terms should be that <villain go> home, and
          <~take> the anklet. | Presence + Conflict
      - villain: Slitheen
        method: cultivating a feud as a long-term
        weakness: better deal
        cause: >-
          <villain are> <method>, in order <motive>. They have bought a stolen history book, and found the one
          day on which it might have started.
        workings: >-
          Spare markers lie here, among crates of sample weapons and two price lists, one for each side. | Both
          lists can be taken and shown around. | Presence + Convince | The markers go back, and nobody can
          remember quite where they stood.
        means: >-
          The family accounts have been dropped <at edge>. They show that the youngest, who does all the night
          work, is down for one share in a thousand, and has not been told. | Ingenuity + Knowledge
      - villain: The Cabinet
        method: nudging two peaceful neighbours towards battle
        weakness: one clear note
        cause: >-
          <villain are> <method>, in order <motive>. Nothing could be rarer, and it has the drawers labelled
          already.
        workings: >-
          Empty glass cases stand here, each with a label: First Blood, Widow's Comb, Last Child's Toy. | They
          can be filled with rubbish, which it will have to stop and catalogue. | Ingenuity + Craft | The glass
          tags melt like frost, and the heirlooms are only heirlooms.
      - villain: Mister Sixpence
        method: goading neighbours into quarrels with forged
        weakness: bigger swindle
        cause: >-
          <villain are> <method>, in order <motive>. He looked up the wrong history before betting, and the
          terms don't allow him to forge the challenge itself.
        way: Point out what he could win by secretly betting on the messenger to fail, and so <weakness>.
        workings: >-
          A box here can speak in the voice of anyone on either side. Tomorrow's insults are already in it. |
          They can be changed to compliments. | Ingenuity + Technology | The forgeries are owned up to, though
          both sides keep the best ones for parties.
        means: >-
          His betting slip has blown into a corner <at store>. The odds against the messenger failing now stand
          at a million to one, and a traveller with a straight face could pose as a bookmaker. | Presence +
          Subterfuge
    adventure:
      aim: to get one message safely from one place to the next
      cast:
        worker: to do one thing properly, with everyone watching
        leader: to look firm, without actually having to fight
        guard: to have the war that <guard.he> has always practised for
        healer: to have nobody to stitch up
        elder: to be proud of <worker>, <elder.his> only grandchild
      henchman:
        who: guard
        text: >-
          Passed on the anklet for <villain>, in return for a promise of glory, and guards the messenger day and
          night. Turns on learning who is to be the first to die in the feud: <guard.himself>.
      extras:
        The mender: >-
          A hovering machine the size of a loaf, which smooths the messenger's way. Wants everything level. |
          Fussy machine | Craft (Repairs), Athletics, Technology | Duty
      factions:
        The Hotheads: Have never seen a battle, and have made up a song about this one.
        The In-Laws: Have friends and sweethearts among <rivals>, and were counting on the messenger.
      clock:
        - <worker> runs the route for practice, in half the best time ever known.
        - <guard> has the challenge made ruder, and <leader> dares not object.
        - <rivals> hear rumours and begin to arm. Two sweethearts, one from each side, break it off.
      prologue: >-
        <worker> sits in a puddle, among the remains of something that <worker.he> was asked to carry. The
        laughter dies away. A shadow falls across the puddle, and a voice asks, "How would you like never to do
        that again?"
      arrival:
        where: square
        text: >-
          <leader> takes the travellers for <cover>, and has them witness the challenge: "We have had enough of
          you. Come out and be hit." On hearing how well the messenger is shaping, <leader> turns grey. Any
          trick tried on <worker> fails beautifully: let the players find that out.
      leads:
        - name: Why That Messenger?
          where: hall
          pointer: <leader> passed over six good runners to choose <worker>.
          text: >-
            In private, <leader> can be brought to admit that the message was never meant to arrive. It can't be
            withdrawn without handing power to <guard>. <leader> begs the travellers to arrange an accident, and
            will disown them if they are caught.
          clue: The change came over <worker> on the night that <guard> marched <worker.him> off to <height>.
          test: Awareness + Intuition
        - name: A Proud Grandparent
          where: lodging
          pointer: <elder> is telling everyone about the lucky anklet.
          text: >-
            <elder> has packed away the bandages at last, and weeps with pride. While <worker> sleeps the anklet
            can be examined, though the foot dodges. It looks three seconds ahead and picks the best step. Only
            its wearer can undo it.
          clue: The anklet draws its power from something <at height>.
          test: Ingenuity + Technology
        - name: The Historic Ditch
          where: edge
          pointer: Someone has been mending the way to <rivals>, by night and for nothing.
          text: >-
            The hole into which the messenger should fall has been filled with a stuff not yet invented. The
            misleading fork has been tidied away. The travellers can put the hazards back, if they can dodge the
            mender, a little hovering machine that keeps repairing them.
          clue: When its work is done, the machine flies home to <height>.
          test: Coordination + Subterfuge
      herring:
        clue: <healer> has been meeting one of <rivals> in secret.
        truth: They are in love, and are wondering how to tell their families.
      trouble:
        name: Enemies of the Message
        where: square
        text: >-
          <guard> denounces the travellers as spies, and gives them a hundred paces' start. Their pursuer is
          <worker>, who can't stumble, guess wrong or miss, and who apologises all the way. Only a choice with
          no best answer makes the anklet hesitate.
      revelation:
        name: The Rhyme and the Monument
        where: height
        text: >-
          <villain keep> two futures here, hanging in the air. One has three centuries of weddings, and a rude
          rhyme about <worker>. The other has three centuries of graves, beginning with <guard>'s, and a
          monument to <worker>. A third, tiny and pushed to the back, shows what the travellers would have to do
          to spoil everything: <weakness>.
      cliffhanger: >-
        <worker> has followed them, and has eyes only for the monument. "That's me," <worker.he> says, and runs.
        (Next time: <worker.he> has not seen the graves, and will stop to say goodbye to <elder>.)
      finale:
        name: The Last Hundred Paces
        where: edge
        clues:
          - The two futures part company at one spot, which is <edge>.
          - <guard> has arranged for <rivals> to come and hear the message <at edge>.
          - <villain have> marked out a place to watch from, <at edge>.
        text: >-
          Both sides are drawn up with whatever weapons they could find. <worker> sets off across the gap,
          cheered for the first time in <worker.his> life, while <villain watch> from cover. There is time for
          three attempts, or one honest conversation at a run.
      resolution: >-
        History needs the message to have failed, but it doesn't say who may know why. <worker> asks the
        travellers whether <elder> can be told, and whether the anklet might be kept for special occasions.
      aftermath: >-
        Centuries later, at weddings between the two communities, somebody always drops something on purpose.
        Everyone cheers, and calls out the name of <worker.name>.

  - name: The shrinking rescue
    theme: altering history
    genres: [mystery, horror]
    villain: [time-traveller, not warrior, not lawkeeper]
    methods: [meddling, abducting, draining, controlling, tempting]
    setting: [past, sky, not machines, not transient]
    prefers: [not the eel channels, not the brass casters' street, not the glass island, not the fish-sauce town,
      not the first harbour, not the castaways' town, not the ochre shore, not the summer pasture]
    clashes: [distant past, implant, bet]
    titles: [Twelve Were Saved, The Counting Song, One Fewer Every Morning]
    tags: [grief, harm to children]
    opening: >-
      Everyone knows the song of how <elder> led twelve children through <hazard> on a rope, forty years ago.
      They sing it for the travellers over supper, to take their minds off the latest trouble: <sign>. Next
      morning they sing it again, and it is eleven. It has always been eleven. The family who gave the
      travellers supper is gone, and their home has stood empty for years.
    cause: >-
      <villain are> <method>, in order <motive>. A descendant of one of the rescued children will bring <them>
      to justice for it, and <they don't> know which.
    truth: >-
      The rescue is the one weak spot in those children's history. Each night <villain go> back to it, through a
      door in time, and <~take> one more off the rope. That child never came home, and never had a family.
      Twenty were saved to begin with. Only time travellers notice the change, and <elder>, who remembers every
      version.
    twists:
      - text: >-
          Even in true history, one child was lost. There were twenty-one on the rope, and <elder> has never
          forgiven <elder.himself>. That child can be saved too.
        hint: The rope has one more knot than the song has room for, and <elder> keeps it hidden in a fist.
      - text: >-
          <elder> could never have done it alone. In true history some strangers came out of the dark and
          brought up the rear. They were the travellers, who have not done it yet.
        hint: The last verse thanks "the ones who walked behind", and describes a traveller's shoes.
    deadline: >-
      <villain lose> patience <due>, and <~take> all the rest at once. Twenty families never existed, and
      <elder> came home with an empty rope.
    ways:
      - >-
        Go back to the start of that night, take the last place on the rope, and when <villain come> for you,
        <weakness>.
      - >-
        Learn every name from <elder>, go back, and keep calling the roll, for a child who is answering can't be
        taken.
      - Find the door in time, and wreck it, which undoes every visit.
      - Go back a day further, and find a reason for every child to stay safely at home.
    ties:
      goal: >-
        Over supper the host asks <pc> all about <goal>, and has no doubt at all that it can be done. By
        morning, that host was lost at the age of six.
      bond: >-
        <elder> is worn out with remembering people alone, and offers <pc> a trade: learn one lost child by
        heart, and <elder.he> will learn <friend>. Ask the player for the three things that must not be
        forgotten.
      memory: >-
        On the night of the rescue, the last child on the rope is too frightened to walk, and will move only for
        as long as somebody tells a story. <pc> has one (<memory>). Ask the player to tell it.
      thread: >-
        The travellers' host once saw something that bears on <thread>, and promises to tell it at breakfast.
        The promise will be kept, if the host is saved.
    scheme:
      motive: to erase an enemy whose name has been lost
      method: removing one possible ancestor after another from history
      sign: children's voices are heard at midnight, on a cold wind from nowhere
      cause: >-
        <villain are> <method>, in order <motive>. The enemy is descended from one of the rescued children,
        and <they don't> know which.
      workings: >-
        The wind comes from a crack in the air, beside twenty family trees. Those of the lost children have
        been struck out. | One of the rest can be altered, to waste a night's work. | Ingenuity + Knowledge |
        The wind drops, and the voices are indoors, and grown up.
    castings:
      - villain: Krasko
        method: sending inconvenient people into the distant
        weakness: turn his own weapon
        cause: >-
          <villain are> <method>, in order <motive>. One of the rescued children will be the ancestor of a great
          reformer, and he doesn't know which.
        workings: >-
          A trench has been opened here, to check on results. It holds children's things, a thousand years old,
          among signs that their owners lived to grow up. | Their age gives the setting of his weapon, which can
          then be jammed. | Ingenuity + Science | The trench holds nothing but soil.
        means: >-
          He carries the weapon loose in a pocket, and can't hit anyone who grabs it. A dead one lies <at
          depths>, and shows the trick: two turns of the dial, and the target's time bracelet is left behind. |
          Coordination + Subterfuge
      - villain: The Master
        method: unpicking a famous rescue, one life
        weakness: hold to ransom the key
        cause: >-
          <villain are> <method>, in order <motive>. The dolls are his victims, shrunk for bait, and he is cross
          that the right person hasn't come.
        workings: >-
          A doll's house stands here, with twenty beds, and a card: "My dear Doctor, how many will it take?" The
          dolls are the lost children, shrunken and asleep, and he is giving them back one by one. | A spare
          shrinking device lies beside it, and can be set to reverse. | Ingenuity + Technology | There never
          were any dolls.
        means: >-
          He has to stoop to reach a child, and then the key swings loose. A traveller could pass for one in the
          dark, kneeling, in a small cloak borrowed from <child>. | Coordination + Subterfuge
      - villain: Silent
        method: removing witnesses from history while they
        weakness: ring of witnesses
        cause: >-
          <villain are> <method>, in order <motive>. The rescued children glimpsed them that night, and terror
          fixed the memory for life.
        way: Go back to that night, loop the rope round <villain> when the tug comes, and <weakness>.
        workings: >-
          Forty years of confiscated drawings are heaped here, all of the same figure. Looking away, the
          travellers forget what it was. | They can mark their arms, and carry one drawing out. | Resolve +
          Intuition | The old playmates compare drawings, and know at last that it was real.
        means: >-
          The children on the rope make the best witnesses, since they can't forget. They will need a <lamp>
          each, from <store>, and to be told that it is a staring game. Held until dawn, <villain lose> the
          night for good. | Presence + Convince
      - villain: The Widow of Hours
        method: swallowing whole lifetimes, from childhood onwards
        weakness: laugh at her
        cause: >-
          <villain are> <method>, in order <motive>. A child who nearly died is the easiest to take, and yields
          all the descendants too.
        way: Go back to that night, teach the children a rude song about her, and when she comes, <weakness>.
        workings: >-
          Glass jars of sand stand here, one for each lost child. Held to the ear, each is full of weddings,
          quarrels and ordinary days. | They can be carried off before she drinks them. | Coordination +
          Subterfuge | The sand runs backwards under the doors, and there are voices inside.
        means: >-
          <performer> can fit words to the tune, given a start: "Old Mother Hourglass, thin as a pin, the sand's
          running out where the dinner goes in." It has to be funny enough for children who are very frightened.
          | Presence + Craft
      - villain: Doctor Ilvane
        method: rescuing children from old disasters, whether
        weakness: what her people would think
        cause: <villain are> <method>, in order <motive>. She tells herself that these would surely have died.
        workings: >-
          The lost children lie asleep here, not a day older, each with a new name at the foot of the bed. A
          voice is teaching them a dead language. | The lesson can be changed for their own song. | Ingenuity +
          Technology | The beds were never slept in.
        means: >-
          She won't listen to a stranger, but will to somebody who has lost everyone and remembers every name.
          <elder> can be helped to say all twenty to her face. | Presence + Convince
    adventure:
      aim: to take the children off the rope, one a night, without being noticed
      cast:
        elder: to hear somebody else say the lost names
        performer: to know why the song has more tune than words
        healer: to keep <elder> calm and quiet
        guard: to still be here tomorrow, having been near the end of the rope
        child: to stay close to <guard>, <child.his> only parent
      henchman:
        who: healer
        text: >-
          Was one of the rescued, and has been promised by <villain> to be spared. In return, supplies the order
          of the children on the rope and keeps <elder> drowsy. Turns on being told by <elder> that the twin
          whom <healer.he> has mourned for forty years was alive last week.
      extras:
        The rescuer: >-
          <elder>, forty years younger, and half blind with tiredness. Wants the count to come out right. |
          Stubborn guide | Survival, Athletics, Convince (Command) | Duty
        The rope children: >-
          Twenty of them, aged four to ten. Want to go home. Let the players name any that they speak to. |
          Frightened child | Athletics, Subterfuge (Hiding), Intuition | Caution
      factions:
        The Saved: The survivors, now in middle age, who meet every year and have always been just this many.
        The Bereaved: More each morning, with forty years of grief apiece, and they blame <elder>.
      clock:
        - Another child is lost. The best building in the place was never built, and its neighbours lean on nothing.
        - >-
          <villain take> three in one visit. The bereaved now outnumber the grateful, and <elder> wakes with old
          scars.
        - <guard> was lost that night, and so there has never been any such person as <child>.
      prologue: >-
        Forty years ago, in the worst of <hazard>, someone trudges ahead with a rope over one shoulder. "Count
        off!" Small voices count to twenty. The rope twitches. "Count off!" They count to nineteen, and the one
        in front says, "Good. That's everybody."
      arrival:
        where: lodging
        text: >-
          Play the supper first: a cheerful host who was twelfth on the rope, three children, and a <keepsake>
          given as a present. In the morning there is only dust. The present is still in a traveller's pocket,
          and <elder> sees it and says, "You remember them too."
      leads:
        - name: Twenty Knots
          where: shrine
          pointer: <elder> sits <at shrine> all day, talking about the grandchildren of people who never grew up.
          text: >-
            <elder> is heavily dosed, and must be brought round before <healer> comes back. <elder.he> still has
            the rope, and names twenty children along its knots. They go from the far end, one a night, and
            <guard> is not far from the end now. A child has never been taken while answering the roll.
          clue: <elder> has a new memory of that night, of a light shining out of <depths>.
          test: Ingenuity + Medicine
        - name: The Missing Verses
          where: square
          pointer: <performer> has started to hum in the middle of the song, and can't say why.
          text: >-
            The tune still has room for twenty verses. If the travellers sing along, <performer>'s mouth
            remembers what <performer.his> mind can't. Each lost verse now ends, "And one came behind, and the
            rope went light." The bereaved hear their children's names, and turn ugly.
          clue: In every lost verse, the one who comes behind has stepped out of <depths>.
          test: Presence + Craft
        - name: Fresh Tracks, Forty Years Old
          where: edge
          pointer: The rescue came in by <edge>, and the spot has felt wrong for days.
          text: >-
            Time has been worn thin here by so many visits. The travellers can see the line of children going
            by, faint as smoke, and can shout one sentence to them. Whatever they shout has been the chorus of
            the song ever since.
          clue: A trail of disturbed time runs from here to <depths>.
          test: Awareness + Science
      herring:
        clue: <scholar> has been caught altering <records>.
        truth: <scholar.he> keeps finding totals that don't add up, and has been correcting them out of shame.
      trouble:
        name: Never Built
        where: height
        text: >-
          A change arrives while the travellers are <at height> with <child>. The person who kept the way up in
          repair was now lost forty years ago. It crumbles beneath them, and they must get down through a place
          that is still rearranging itself.
      revelation:
        name: The Door into That Night
        where: depths
        text: >-
          <villain have> opened a door in time here, and <hazard> roars through it. Its frame can be wrecked
          only from the far side, with a minute in which to jump back. Children's playthings lie in a row, one
          for each visit. The door also shows glimpses of visits still to come, and in one the travellers win,
          because they know what to do: <weakness>.
      cliffhanger: >-
        The door drags the travellers through and shuts. In the roaring dark, someone young puts a rope into
        their hands and shouts, "Count off!" (Next time: it is <elder>, who will trust anyone who helps. The
        door opens again after ten minutes, for anyone who can find it.)
      finale:
        name: Count Off
        where: edge
        clues:
          - The door is aimed at one stretch of the old rescue, the last few paces <at edge>.
          - <healer> remembers that the rope always went slack <at edge>.
          - Each of the playthings is caked with dirt from <edge>.
        text: >-
          It is forty years ago, and nobody can see past an arm's length. All the visits are one night here, so
          all twenty children are still on the rope, and <villain are> closing on the last of them. The children
          are frightened, and will do anything that is made into a game.
      resolution: >-
        In the thinned-out history, a couple who lost a child took in a foundling, who is loved. With the twenty
        restored, that never happened. The travellers have one trip in which to find the foundling a home.
      aftermath: >-
        The song now takes most of an evening, and has a verse for each of the travellers. <elder> counts the
        crowd, twice, and falls asleep.

  - name: Two sets of descendants
    theme: altering history
    genres: [romance, science fiction]
    villain: [time-traveller, not warrior, not lawkeeper]
    methods: [meddling, tempting, building, impersonating, not controlling]
    setting: [not vortex, not transient]
    prefers: [not the eel channels, not the ochre shore, not the home-front village, not the radar island,
      not the frost fair, not the rent party, not the rubber opera, not the brass casters' street,
      not the city of books, not the coral port, not the stone city, not the road station, not the mound city,
      not the jungle reservoir, not the terraced headland, not the whalebone village, not the travelling circus,
      not the robots' town]
    clashes: [pupil]
    titles: [The Family Yet to Come, Dearly Descended, The Greens and the Greys]
    opening: >-
      <maker> has two suitors, nicknamed Cricket and Mouse, and has promised to choose at <event>. The gossips
      find it very romantic that <sign>. They can't account for the strangers who follow <maker> everywhere, ten
      dressed in green and ten in grey. They all have <maker.his> nose. When <maker.he> smiles at Cricket, the
      Greys turn transparent.
    cause: >-
      <villain are> <method>, in order <motive>. The Greens will one day bring <them> to justice for it, whereas
      the Greys would never dare.
    truth: >-
      Both families are <maker>'s descendants, shaken loose from rival futures. The Greens come of marrying
      Cricket, as in true history, and the Greys of marrying Mouse. Force would put <maker> off marrying at all,
      so <villain have> been telling shy Mouse exactly what to say. It seems that only one family can be born.
    twists:
      - text: >-
          The Greens have left something out. Cricket dies young, and <maker> could marry again. If the weddings
          come in the right order, both families can be born, into the Greens' free world.
        hint: The Greens have many pictures of <maker> in old age, and none of Cricket, and they change the subject.
      - text: >-
          The Greys mean to lose. They know what their world is like, and have been secretly spoiling their own
          side's courtship so that it never happens.
        hint: Every mishap that befalls Mouse has a thread of grey cloth somewhere near it.
    deadline: >-
      <maker> accepts Mouse <due>. The Greens go out like candles, and nobody is ever born who can stop
      <villain>.
    ways:
      - Have <maker> threaten to marry nobody, and when <villain come> to insist, <weakness>.
      - Show Mouse what <villain are> really after, and ask Mouse to make one honest speech and accept the answer.
      - Shelter the Greys aboard <ship>, where they can't fade, so that <maker> is free to choose Cricket.
      - Take the Greys' side, and teach them all that the Greens know, so that <villain lose> in either future.
    ties:
      goal: >-
        The Greys' history book records that <pc> succeeded in <goal>. The Greens' does not mention it. Let the
        player find both pages, and decide whether to tell anyone.
      bond: >-
        One of the Greys has a way of talking that is just like <friend>'s. That one asks <pc>, politely, which
        family <pc> would choose, and why.
      memory: >-
        Dilly, the smallest Grey, may soon never have existed, and asks to borrow something that really
        happened. Ask the player how <pc> tells her a story from the past (<memory>), and what part she is given
        in it.
      thread: >-
        Both families learnt about <thread> at school. Their accounts agree on just one fact, which is true, and
        it takes getting them to sit down together to find it.
    scheme:
      motive: to conquer a people who will be too timid to resist
      method: steering one courtship, centuries ahead of an invasion
      sign: one suitor keeps turning up for meetings, however many freak accidents get in the way
      cause: >-
        <villain are> <method>, in order <motive>. The Greys will surrender on the first day, whereas the
        Greens would fight and win.
      workings: >-
        A workbench holds the makings of the next accidents, each marked for Cricket: a greased step, a loose
        bucket, a trip wire. | They can be rigged to go off here instead. | Coordination + Craft | Cricket
        gets through a whole day without a bruise.
    castings:
      - villain: Dalek
        method: arranging a marriage out of a captured
        weakness: others are impure
        cause: >-
          <villain are> <method>, in order <motive>. The Greys will build their fleet for them, whereas the
          Greens would blow it up.
        way: >-
          Trick <villain> into reciting the poetry aloud, remark on how much feeling they put into it, and so
          <weakness>.
        workings: >-
          A book of love poems is clamped under a lamp, beside a wall of scorched practice: "YOUR EYES ARE
          ADEQUATE." The better lines are marked for use. | Worse ones can be marked instead. | Ingenuity +
          Knowledge | The burnt word is left where it is, and couples meet under it.
        means: >-
          The bead in Mouse's ear keeps all that it has heard. It holds one of them, alone and late at night,
          saying a poem over again when nobody had asked. | Ingenuity + Technology
      - villain: Auton
        method: sponsoring a courtship with a stream
        weakness: brew that melts
        cause: >-
          <villain are> <method>, in order <motive>. The Greys will obediently mould them an army, whereas the
          Greens would melt down the first batch.
        workings: >-
          A mould is turning out flowers, each with a tiny eye, and has begun on a pair of wedding garlands that
          twitch. | The mixture can be spoilt. | Ingenuity + Science | The flowers droop at last, and somebody
          picks real ones.
      - villain: Cyberman
        method: matching couples who will have unhappy
        weakness: back their feelings
        cause: >-
          <villain are> <method>, in order <motive>. The Greys will one day line up for it, whereas the Greens
          would fight and win.
        workings: >-
          A steel cabinet hums one note. It is sifting the memories of the converted for things that they once
          said to people they loved. | It can be made to play them back to their owners. | Ingenuity +
          Technology | The serenade stops, and the neighbours get some sleep.
        means: >-
          To find loving words they have had to loosen that device, and it hangs outside their leader's chest by
          one wire. Mouse's bead, retuned and held close, would burn it out. | Ingenuity + Technology
      - villain: The Regent
        method: playing the matchmaker in a dozen
        weakness: swearing by her own name
        cause: >-
          <villain are> <method>, in order <motive>. The Greys will kneel to her, whereas the Greens would laugh
          her out of the place.
        way: Have <maker> refuse to marry without a promise that the choice will be left alone, and <weakness>.
        workings: >-
          A dozen outfits hang here, from a fortune teller's to a long-lost aunt's, with a timetable for wearing
          them. | The timetable can be altered, so that she is expected in two places at once. | Ingenuity +
          Subterfuge | The twelve callers are never seen again, and nobody misses their advice.
        means: >-
          She will swear to anything under a false name. The Greys have all been made to learn her real one,
          Ysmerelde the Ninth, and one can be coaxed to say it. If she is called by it in mid-oath, pride will
          make her answer. | Presence + Convince
      - villain: Professor Quarl
        method: editing the family tree of a future
        weakness: spare brain
        cause: >-
          <villain are> <method>, in order <motive>. A committee of Greens will refuse him. The Greys would
          agree, and live in the wreckage with him in charge.
        workings: >-
          Love is worked out here across three walls, in algebra. Someone has corrected it throughout, and
          added, "This is unkind." | One more mistake can be slipped in. | Ingenuity + Science | The sums are
          rubbed out, and the experiment is refused, unanimously.
        means: >-
          The brain writes all Mouse's speeches, and has grown fond of everyone concerned. It can be talked to
          through Mouse's bead while <villain sleep>, and only needs to be asked what it thinks. | Presence +
          Convince
    adventure:
      aim: to bring about one wedding
      cast:
        maker: to choose for love, without killing anybody
        performer: to stop <performer.his> noisy cousin Cricket from making a joke of everything
        trader: to see Mouse, whom <trader.he> brought up, happy at any price
        elder: to see <maker> settled
        child: to keep a new best friend, a Grey girl called Dilly
      henchman:
        who: trader
        text: >-
          Made the bargain, and gave Mouse a bead to wear in one ear, through which <villain supply> the perfect
          thing to say. Turns on hearing from the Greys that the marriage was fifty years of waiting for the
          prompt.
      extras:
        Cricket: >-
          The loud suitor, who jokes when frightened. Wants to be taken seriously, once. | Life of the party |
          Convince (Charm), Athletics, Craft | Daring
        Mouse: >-
          The shy suitor, who looks at the floor. Wants to be loved without a prompter. | Shy suitor | Craft
          (Repairs), Intuition, Knowledge | Caution
        Ash: >-
          Leads the Greys, and flinches at kindness. Wants Dilly to live, in any world. | Weary survivor |
          Survival, Subterfuge (Stealth), Intuition | Duty
        Aunt Verity: >-
          Leads the Greens, and interrupts. Wants her rights. | Family tyrant | Convince (Command), Knowledge
          (History), Conflict | Pride
        Dilly: >-
          A Grey of seven, who asks before touching anything. Wants not to be a mistake. | Watchful child |
          Subterfuge (Hiding), Intuition, Athletics | Caution
        The sentries: >-
          Guards from the Greys' future, solid for seconds at a time. Want everyone back in line. | Prison guard
          | Conflict, Athletics, Intuition | Duty
      factions:
        The Greens: Loud, well fed and sure of their right to exist, and led by the insufferable Aunt Verity.
        The Greys: Thin, gentle and amazed by everything, and led by a tired man called Ash.
      clock:
        - Cricket is made a fool of in public, and the youngest Green fades away in the middle of a word.
        - The Greens kidnap Mouse. <maker> is furious with them, and they fade further.
        - Cricket packs to leave. The Greens can no longer pick things up.
      prologue: >-
        <maker> sits up late, spinning a <keepsake> to decide between two names. It wobbles one way, and there
        is a groan from outside. It wobbles the other, and there is a different groan. <maker.he> opens the door
        on twenty people, all pretending to look at something else.
      arrival:
        where: square
        text: >-
          Both families know a time machine when they see one, and rush to put their case. Each claims to be the
          true history. Then Dilly, a small Grey, flickers and drops through the ground to her waist, and stays
          there unless somebody gets <maker> to think kindly of Mouse.
      leads:
        - name: The Perfect Suitor
          where: store
          pointer: Mouse used to be tongue-tied, and now talks like a poet.
          text: >-
            Mouse is rehearsing aloud, with pauses, and says "Sorry, again?" to nobody. Asked something
            unexpected, Mouse is shy, funny and truly in love. The words come from a bead worn in one ear, which
            can be borrowed before <trader> bustles in to end the visit.
          clue: The voice in the bead has the echo of <depths>.
          test: Awareness + Intuition
        - name: Family Albums
          where: lodging
          pointer: Both families are staying <at lodging>, and have drawn a line down the middle.
          text: >-
            Each has brought a history book. Compared, they agree until this week. The Greens' goes on to a
            famous victory, and the Greys' has had most of its pages cut out by order. The Greys have never
            tasted anything as good as <food>, and ask whether there is more.
          clue: The Greys must still report to their rulers each night, and they go to <depths> to do it.
          test: Ingenuity + Knowledge
        - name: The Meeting That Should Have Been
          where: height
          pointer: The Greens say that it all began one evening <at height>, and that the evening is overdue.
          text: >-
            Cricket has waited here three times, and each time <maker> was delayed by a freak accident. Tonight
            the travellers can escort <maker> past three more: a falling load, a jammed door and a stampede of
            <animals>. The couple then quarrel happily for an hour, and the Greys watch their own hands fade.
          clue: Each accident was set off by a tiny device, with a wire that leads towards <depths>.
          test: Coordination + Athletics
      herring:
        clue: <elder> has been taking presents from both families.
        truth: <elder.he> has no influence whatever, and is having the best week of <elder.his> life.
      trouble:
        name: A Family Quarrel
        where: workshop
        text: >-
          A Green and a Grey come to blows, and two futures touch. The place lurches between a garden and a
          prison yard, with armed sentries who are solid for seconds at a time. The pair must be pulled apart,
          and <maker> is trapped between them.
      revelation:
        name: The Prompter
        where: depths
        text: >-
          <villain run> the courtship from here, with every word of <maker>'s life on file. Ash is making his
          report, on his knees. He learns with the travellers that his whole world was made to order. A captured
          page of Green history tells how the victory was won, and it would work as well today: <weakness>.
      cliffhanger: >-
        <villain turn> to the hiding place. "Stop this, and the child is never born. Tell her so." Dilly is
        standing behind the travellers. (Next time: she has always known, and has come to show them the back way
        out.)
      finale:
        name: The Answer
        where: hall
        clues:
          - The last page of the script is a proposal, to be made <at hall>.
          - <trader> has been told to bring Mouse to <hall>, and that Cricket won't be coming.
          - <villain have> had a hidden place prepared <at hall>, in case prompting is not enough.
        text: >-
          <event> is at its height, and both families stand flickering along the walls. Cricket is locked in
          <store>, a short run away, and <villain are> close by. <maker> has understood at last what the answer
          will do, and asks the travellers for a way to give it that kills nobody.
      resolution: >-
        A family that has lost its future can live on, if it is taken out of time and never goes home. That
        means ten people with nowhere to be. They ask where the travellers would recommend.
      aftermath: On some later journey, on a world where it has no business to be, the travellers see the nose.
