plots:
  - name: The prisoner with every face
    theme: mistaken identity
    genres: [hard-boiled, mystery]
    villain: [psychic, schemer, scientist, not beast, not robot]
    methods: [poisoning, draining, not controlling]
    clashes: [face]
    setting: [metal]
    prefers: [sky, not electric, not the frost fair, not the cotton town, not the rubber opera,
      not the home-front village]
    titles: [I'd Know That Face Anywhere, Forty Witnesses, The Usual Suspect]
    opening: >-
      <healer> had been asking why <sign>. Now there is nothing left of <healer.him> but bloodstained clothes,
      and a prisoner who was caught beside them. Forty people have identified the killer. They have named
      thirty different culprits, and each is sure that the rest are lying. <guard> asks the travellers to take
      a look. Each of them sees the person whom they find hardest to forgive.
    cause: >-
      <villain are> <method>, in order <motive>. The work needs a few more weeks of secrecy.
    truth: >-
      <healer> found out. An unsolved death would start a search, so <villain> made one person serve as both
      victim and killer. The prisoner is <healer>, locked in a collar. Whoever looks at the wearer sees the
      person they most blame, and takes every word, spoken or written, for a taunt. The collar doesn't fool
      touch, or animals.
    twists:
      - text: >-
          <leader> sees the prisoner as <healer>, quite plainly, having always blamed <healer.him> for a death
          in the family. <leader> has guessed the trick, and is letting the crowd have its way.
        hint: <leader> won't say whose face it is, and has called off the search for a body.
      - text: >-
          There is a second collar. Once the prisoner is dead it will go on whichever traveller spoke up
          loudest against the killing, and it is already being made to measure.
        hint: One traveller wakes with a line of <marker> round the neck, and a knotted string on the floor.
    deadline: >-
      The crowd kills the prisoner <due>. With the case closed and the only witness dead, <villain finish> the
      work undisturbed.
    ways:
      - Question the prisoner by touch, one squeeze for yes. Follow the answers to <villain>, and <weakness>.
      - >-
        Blindfold the witnesses, and have each feel the prisoner's hands. Once they know whose those are, they
        will turn on <villain> instead.
      - >-
        Take hold of the collar, and truly forgive the person you see. It opens, and <healer> can tell
        everyone how to drive out <villain>.
      - >-
        Make <villain> look at the prisoner in public. The collar works on <them> too, and <they> will rage
        until the crowd knows everything.
    ties:
      goal: >-
        In the cell, <pc> sees whoever has done most to get in the way of <goal>. Ask the player who that is.
        It may be <pc>.
      bond: >-
        <pc> looks at the prisoner and sees <friend>, and had not known until now that there was anything to
        forgive. Ask the player what it is.
      memory: >-
        The prisoner seems to be jeering at a story from <pc>'s past (<memory>), and telling it all wrong. Ask
        the player for the cruellest version, and whether any of it is true.
      thread: >-
        One witness sees a passing stranger who once cheated her, and who was mixed up in <thread>. Asked
        kindly, she gives a description and one thing that the stranger let slip.
    scheme:
      motive: to store up strength for a long journey
      method: drawing a little life from every sleeper, night after night
      sign: healthy people wake grey and breathless, with a cold spot over the heart
      cause: >-
        <villain are> <method>, in order <motive>. In another month, nobody will wake up.
      workings: >-
        Jars of warm light are racked here, each with a thread that runs to somebody's bed. <healer>'s bag
        lies beside them, where it fell. | One jar can be unstopped without disturbing the rest, and its
        owner wakes well and willing to listen. | Coordination + Technology | The jars are opened, and the
        whole place sleeps late.
    castings:
      - villain: Axon
        method: posing as stranded travellers
        weakness: cut the golden roots
        cause: >-
          <villain are> <method>, in order <motive>. They are slowly eating their hosts, and must stay above
          suspicion until the meal is over.
        workings: >-
          Golden roots come together here, one from under the bed of everyone who has taken in a guest. They
          pulse like veins. One has been tied off with <healer>'s thread. | Tying off another puts one host
          back on their feet, ready to speak up. | Coordination + Medicine | The roots shrivel. The hosts get
          their own colour back, and their spare beds.
        means: >-
          All the roots join in one trunk, which goes wherever the Axons gather. The knives in <healer>'s room
          will cut it if they are honed. | Coordination + Craft
      - villain: Zygon
        method: hiding the sick away
        weakness: in their true shape
        cause: >-
          <villain are> <method>, in order <motive>. They can't copy medical skill, so there is one person
          whom they dare not replace.
        workings: >-
          The real invalids hang here in warm orange pods, alive and no better. Each still wears <healer>'s
          dressings. | One can be woken and carried home, to meet the copy. | Strength + Medicine | The
          invalids go back to their own beds, and <healer> has a great deal to do.
        means: >-
          In <healer>'s room is a pot of stinging ointment, set apart from the rest. It turned one patient's
          arm orange, and a splash will undo a whole disguise. | Awareness + Medicine
      - villain: The Master
        method: stealing heartbeats from everyone
        weakness: hold to ransom the key
        cause: >-
          <villain are> <method>, in order <motive>. In a month every heart here will stop, and meanwhile he
          is bored.
        workings: >-
          A drum of black glass beats here in fours, with a thread for every heart <at here>. A couch beside
          it has been slept on. <healer>'s bag lies where it fell. | Slackening the drum gives everyone a good
          night's rest, and leaves him short of breath. | Ingenuity + Medicine | The drum splits. Every heart
          misses a beat, and then goes on in its own time.
      - villain: The Widow of Hours
        method: feeding on old grudges
        weakness: break the hourglass
        cause: >-
          <villain are> <method>, in order <motive>. All that she still needs is one killing, done by a whole
          crowd in hatred.
        workings: >-
          A little altar stands here, heaped with relics of old quarrels: a broken cup, a returned ring. Each
          is wet, like the scar that goes with it. | Taking one back to both its owners, and making peace,
          closes a scar and wins two allies. | Presence + Convince | The scars close. People still dislike
          each other, but only the usual amount.
      - villain: Mister Sixpence
        method: selling a cure-all that only
        weakness: call in the people
        cause: >-
          <villain are> <method>, in order <motive>. He has half his stock still to shift, and no stomach for
          doing his own killing.
        workings: >-
          Crates of the cure-all are stacked here, beside packed luggage. One bottle has been boiled down in
          <healer>'s own dish, leaving only syrup and something that numbs. | Repeating the test before a
          patient's family gets that patient properly nursed. | Ingenuity + Medicine | The bottles are poured
          away. The sick feel dreadful, and begin to get better.
        means: >-
          He takes off the ring to wash the bottles, each dawn, <at store>. It can be swapped for a copy, and
          three twists of the stone will bring his victims within a minute. | Coordination + Subterfuge
    adventure:
      aim: to have the only witness killed by the people who love that witness best
      cast:
        healer: to make one person understand one word
        guard: to get the right culprit, for once
        leader: to seem to be in charge of the crowd
        child: to know why the <animals> aren't angry
        elder: to die with no grudges left
        rogue: to be paid, and never to look in that cell again
      henchman:
        who: rogue
        text: >-
          Dragged a hooded figure to <edge>, planted the clothes, and swears to having seen the murder.
          <healer> once sat up six nights to save <rogue.his> life. <rogue> was not told who is in the collar,
          and turns on finding out.
      factions:
        The Wronged: Each has waited years for this, and they are quarrelling over who strikes first.
        The Named: >-
          Have been identified as the prisoner by their own neighbours, and now know what those neighbours
          think.
      clock:
        - Witnesses start attacking the people whom they saw in the cell. Two are badly hurt.
        - The prisoner's plea for water is heard as a confession. Nobody takes in any more food.
        - <guard> is dismissed for having doubts, and the cell is put in the care of <rogue>.
      prologue: >-
        Someone staggers into the light, clutching at their throat. "You," says <worker>. "You've got a nerve,
        coming back." "That's not your father," says the woman next door. "That's my sister." Both of them
        pick up something heavy.
      arrival:
        where: hall
        text: >-
          <guard> takes the travellers for <cover>, and shows them the cell. Ask each player whom their
          character sees, and play that person at their worst. The prisoner sneers, but keeps tapping one
          wrist with two fingers, like someone taking a pulse. <guard>, who sees <guard.his> own face in
          there, admits that the case stinks.
      leads:
        - name: No Body
          where: edge
          pointer: The murder was done <at edge>, and only the clothes were found.
          text: >-
            The blood is a red medicine from <healer>'s own stores, and the clothes were slashed after they
            were taken off. Two sets of tracks arrive, one of them dragged, but only one set leaves. The
            dragged feet end where the prisoner was caught. <rogue> is here, scuffing them out, and runs.
          clue: Followed backwards, the tracks come from <depths>.
          test: Awareness + Survival
        - name: The Victim's Room
          where: lodging
          pointer: <child> is guarding <healer>'s room, and says that the <animals> like the prisoner.
          text: >-
            The room has been searched, badly. <child> once fell against the cell with eyes shut, and says
            that the hands which reached out felt like <healer>'s. Hidden in the bedding is <healer>'s tally
            of cases, which proves that <sign>. Mourners arrive, and take the travellers for looters.
          clue: The tally ends in a rough map, with a ring round <depths>.
          test: Awareness + Intuition
        - name: Forty Statements
          where: square
          pointer: The witnesses are telling their stories to anyone who will listen.
          text: >-
            Each saw whoever hurt them most, and some of those are long dead. Asked about anything but the
            face, they all agree: the same height, a familiar limp, and something bright at the neck. <elder>,
            who let go of a grudge last night, looked again and saw only a blur. A fight is starting between
            two brothers.
          clue: The first witness heard a scream and a click, from the direction of <depths>.
          test: Presence + Convince
      herring:
        clue: Eleven of the forty witnesses name <trader>, who has no alibi.
        truth: <trader.he> has merely overcharged a great many people.
      trouble:
        name: Visiting Hours
        where: hall
        text: >-
          The Wronged come for the prisoner with a battering ram, and <guard> has nobody to hold the door but
          the travellers. Every plea from the cell sounds like gloating, to them as well. In the struggle the
          light goes out, and a familiar, skilful pair of hands binds someone's cut.
      revelation:
        name: The Fitting Room
        where: depths
        text: >-
          Here are the plans that <healer> stumbled on, a chair with straps, and a spoilt collar that shows
          how the lock works: it opens at the touch of someone who forgives the face. While waiting in that
          chair, <healer> overheard what would stop <villain>, and scratched it on the seat: <weakness>.
      cliffhanger: >-
        The spoilt collar springs shut on a traveller's neck. The others turn round, and see the person they
        hate most between them and the door. (Next time: it has only a minute's charge, if nobody does
        anything final.)
      finale:
        name: The Victim Is Called
        where: square
        clues:
          - <villain have> a plan of <square>, with a hidden place marked from which to watch.
          - <rogue> has been paid to lead the shouting <at square>.
          - A device here is set to double the collar's strength when it reaches <square>.
        text: >-
          The prisoner stands in the open, and everyone has brought something to throw. <guard>, in office or
          out of it, can hold them back for five minutes. <villain are> watching from close by, turning the
          collar up, and whoever goes near the prisoner must hear the worst thing that their enemy ever said.
      resolution: >-
        <healer> is free, and remembers every word that each neighbour screamed, and whom it was meant for.
        <healer.he> could leave, keep silent, or go round mending forty quarrels, and asks what the travellers
        would do.
      aftermath: >-
        <guard> locks the empty cell, catches sight of <guard.his> own reflection, and after a moment gives it
        a small nod.
  - name: The most dangerous nobody
    theme: mistaken identity
    genres: [comedy, pulp]
    villain: [invader, warrior, schemer, not beast, not psychic]
    methods: [building, not tempting, not controlling]
    prefers: [sky, writing, metal, not the rent party, not the summer pasture, not the home-front village,
      not the radar island, not the rubber opera, not the wildlife conservancy, not the robots' town]
    clashes: [weapon, arm]
    titles: [A Master of Disguise, Nobody Is That Ordinary, The Deadliest Agent Alive]
    opening: >-
      <worker> bends to pick up a <keepsake>, and a bolt of light melts the wall where <worker.his> head was.
      It is the sixth attempt on <worker.his> life, and <worker.he> has not noticed any of them. "Funny sort
      of week," <worker.he> tells the travellers. "Did you know that <sign>? And somebody keeps leaving me
      <money>, and begging me to go away."
    cause: >-
      <villain are> <method>, in order <motive>. The last step is to fire a weapon that will kill everybody
      who is in the way.
    truth: >-
      The weapon is ready. But rumour says that the Grey Heron is here in disguise: the deadliest agent in the
      galaxy, who makes every great weapon backfire. <worker> gave the Heron's password by accident, and has
      since survived everything without trying. <villain don't> dare fire while such an enemy looks so calm.
      Only this mistake protects <here>, and <worker> is hopeless at lying.
    twists:
      - text: >-
          It isn't luck. The real Heron is <elder>, long retired and too frail to reach the weapon, who has
          been spoiling each attempt from a seat nearby, and can't manage many more.
        hint: <elder> was dozing within ten paces of all six attempts, and is oddly out of breath.
      - text: >-
          There is no Heron. The legend has grown from tales of this very week, carried into the past by time
          travellers, and these travellers will have to start it.
        hint: The Heron's most famous exploits include bending down for a <keepsake>.
    deadline: >-
      Unable to bear the suspense, <villain question> <worker> face to face <due>. The mistake comes out, and
      the weapon is fired on <here> within the hour.
    ways:
      - Have <worker> stroll about, looking meaningful, and while <villain are> watching, <weakness>.
      - Stage one feat so terrifying that <villain surrender> the weapon and <~ask> for terms.
      - Let <worker> tell the exact truth, but arrange for every word to sound like a threat, until <villain flee>.
      - Teach the password to everybody, until <villain believe> that the place is full of Herons, and <~run>.
    ties:
      goal: >-
        Taking <pc> for the Heron's assistant, <villain send> a purse of jewels and a note: would this help
        with <goal>? Keeping it means owing a report on the Heron.
      bond: >-
        <worker> is in love, and asks how <pc> first came to trust <friend>. A spy is taking down the answer,
        and <villain> will treat every word as code.
      memory: >-
        A spy overhears <pc> telling a story from the past (<memory>). By morning it is one of the Heron's
        exploits, with forty dead. Ask the player how it has grown, and whether <pc> plays along.
      thread: >-
        A package meant for the Heron has been handed to <worker>, who is using it as a doorstop. Inside is an
        informer's note, which gives one fact about <thread>.
    scheme:
      motive: to clear a landing place for a fleet
      method: hiding a weapon that will turn a whole district to dust
      sign: small things keep crumbling away, in neat circles
      cause: >-
        <villain are> <method>, in order <motive>. It was tried out last week, on a small scale.
      workings: >-
        The sighting post for the weapon is here, with a chart of the ranging shots. The circles close in on
        <worker>'s home, and stop at a respectful distance. | A grey feather, left on the chart, stops all
        work for a day. | Coordination + Subterfuge | The fleet is told to land somewhere safer, and the
        dust is swept up.
    castings:
      - villain: Slitheen
        method: posing as surveyors while
        weakness: a better deal
        setting: [machines]
        cause: >-
          <villain are> <method>, in order <motive>. They have brought a heat ray, and no heroes.
        way: >-
          Have <worker> stare thoughtfully at each of the family in turn. Then, speaking for the Heron,
          <weakness>.
        workings: >-
          The surveyors' hut holds spare skins, a buyer's price for the slag, and five packed bags. Each of
          the family has secretly written to the Heron, blaming the other four. | Putting the letters in the
          wrong bags starts a quarrel that lasts all night. | Coordination + Subterfuge | The sale falls
          through, and the survey pegs go for firewood.
      - villain: Tzim-Sha
        method: forbidden weapon that freezes
        weakness: denounce him as a cheat
        cause: >-
          <villain are> <method>, in order <motive>. He has never in his life fought anyone who could fight
          back.
        way: >-
          Have <worker> stroll about, looking meaningful. While <villain are> distracted, borrow the
          transmitter from his pod, and <weakness>.
        workings: >-
          The frost patches are ranging shots, and a coil of living cable that marks them is nesting here. It
          has also recorded his speech about how bravely he fought. | The recording can be drawn out of it,
          and is dated next week. | Ingenuity + Technology | The frost melts, and the speech is played to the
          Stenza, twice.
        means: >-
          His pod lies <at edge>, with a transmitter that reaches the judges of the hunt. It can be worked
          loose and carried. They will come if they are shown the weapon, or hear him threaten to use it. |
          Ingenuity + Technology
      - villain: Zygon
        method: dissolve a whole district
        weakness: in their true shape
        cause: >-
          <villain are> <method>, in order <motive>. There are only four of them, and they know too well that
          anybody might be somebody else.
        workings: >-
          Four neighbours' faces are kept here, in jelly, for the spies to copy. There is a fifth jar, meant
          for <worker>, but nobody has dared to take the sample. | Swapping the jars sends the spies out
          tomorrow with the wrong voices. | Coordination + Subterfuge | The weapon wilts, and there is only
          one of everybody again.
        means: >-
          A badly frightened Zygon loses its shape. Following the jumpy neighbours shows which four they are,
          and a sudden "Boo" from <worker> will do the rest. | Awareness + Subterfuge
      - villain: The Cabinet
        method: turns living things to glass
        weakness: one clear note
        cause: >-
          <villain are> <method>, in order <motive>. Being glass itself, it has a horror of violent people.
        workings: >-
          The lens was tested here, on a swarm that still hangs in the air. Padded drawers lie ready, one for
          each inhabitant. The drawer for <worker> has nine locks. | Warmed slowly in the hand, a glass insect
          comes back to life. Left in a drawer, it will be taken for the Heron's work. | Coordination +
          Science | The glass insects thaw, all at once, and everybody is bitten.
      - villain: Marshal Okkra
        method: priming a cannon that will
        weakness: fake an order
        cause: >-
          <villain are> <method>, in order <motive>. He blames all his defeats on spies.
        way: >-
          Have <worker> give <villain> a sealed packet, and wink. He will believe that the Heron was on his
          side all along, if you <weakness>.
        workings: >-
          His dugout is here, behind more sandbags. He creeps out from it to watch <worker>, and has mapped
          every step, including a daily "feint" towards the latrine. | Adding a few arrows to the map
          convinces him that he is surrounded. | Ingenuity + Conflict | The cannon is unloaded, and the
          sandbags are kept for emergencies.
        means: >-
          His last orders are lying <at edge>, worn soft with reading. They show the seal to copy, and that
          General Hask always signed off, "Keep your tusks dry." | Ingenuity + Subterfuge
    adventure:
      aim: to find out what the Grey Heron is waiting for
      cast:
        worker: to get through the week's work, and speak to <performer> at last
        rogue: to survive shadowing the deadliest agent alive
        performer: to be asked to <event> by somebody honest
        elder: to be left to doze
        leader: to dismiss <worker>, who attracts accidents
      henchman:
        who: rogue
        text: >-
          Shadows <worker> for <villain>, sets the traps, and has been caught in four of them. Pads the
          reports to seem useful. Will change sides at once for a promise of the Heron's mercy.
      extras:
        The hunting machine: >-
          All legs and blades, and top-heavy. Wants to see the Heron fight. | Mechanical hunter | Conflict
          (Blades), Athletics, Survival | Duty
      factions:
        The Neighbours: Have noticed that things explode near <worker>, and want <worker.him> sent away.
        The Admirers: Have overheard the rumour, believe it, and are about to do something rash in the Heron's name.
      clock:
        - <leader> dismisses <worker>. <villain take> the sudden idleness for a sign that the attack is near.
        - <performer> is seized as a hostage. <worker> takes the absence for a snub.
        - <worker> finds out, is sick with fright, and starts packing.
      prologue: >-
        In the dark, a voice whispers, "The river is high for the time of year." <worker>, going by with a
        load, says, "Not where I'm standing," and walks on. There is a silence. Then the voice says, "It's
        here. Tell them it's here."
      arrival:
        where: square
        text: >-
          <worker> takes the travellers for <cover>, shakes hands, and gives them some <food>. A bandaged
          figure behind a post, <rogue>, gasps and ducks. From now on they are the Heron's team: doors are
          held for them, and anything that they drop is taken away with tongs.
      leads:
        - name: An Ordinary Round
          where: store
          pointer: <worker> could do with a hand today, and things do keep falling near <worker.him>.
          text: >-
            Three traps are waiting: a hanging load, poisoned <food> and a humming patch of floor. <worker>
            ambles towards each, asking for advice about <performer>. The travellers must spoil them, and it
            is best done unseen: any rescue that looks effortless makes the watcher in the corner whimper.
          clue: Each trap has a cord or a beam that reports to <height>.
          test: Coordination + Subterfuge
        - name: The Shadow Cracks
          where: lodging
          pointer: <rogue> has taken the room next to <worker>, and has not slept since.
          text: >-
            Cornered, <rogue> begs for a quick end. The wall is covered with <worker>'s movements, joined by
            string. <rogue> tells the Heron's legend, and says that only fear of it is holding <rogue.his>
            employer back. If the travellers laugh or deny it, <rogue.he> will report that too. The password
            is "Not where I'm standing."
          clue: The reports are handed in each night <at height>.
          test: Presence + Convince
        - name: Peace Offerings
          where: hall
          pointer: <worker> keeps handing in <money> as lost property.
          text: >-
            <leader> has a heap of the <money>, and is keeping quiet. Among it is a pebble that speaks, in a
            more anxious voice each day, offering the Heron a moon to go away. It is still listening. Whatever
            the travellers say to it will be believed, and a good bluff buys a day.
          clue: The voice asks for an answer to be left <at height>.
          test: Ingenuity + Convince
      herring:
        clue: <performer> owns several disguises, and has been following <worker> too.
        truth: The disguises are for work, and the following is for the obvious reason.
      trouble:
        name: A Test of Strength
        where: workshop
        text: >-
          To see the Heron fight, <villain loose> a hunting machine, all legs and blades. <worker> has
          <worker.his> back to it, and is hammering something. The travellers must wreck it in the next
          minute, in such a way that <worker> seems to have done it without turning round.
      revelation:
        name: The Heron Room
        where: height
        text: >-
          The weapon has been ready for days, behind a shield that only its owner can lower. <villain are>
          going over <worker>'s breakfast for hidden meanings, and <~have> listed all that the Heron might do.
          Top of the list, as the thing most to be dreaded, is that the Heron will <weakness>.
      cliffhanger: >-
        The travellers are surrounded, and the door opens. It is <worker>, who says, "I've come to clear this
        lot out." (Next time: <worker.he> means the rubbish, but everyone takes cover, and there are five
        seconds to run.)
      finale:
        name: Face to Face
        where: square
        clues:
          - <villain have> measured <square> for a duel, and marked all the ways out.
          - <rogue> has a challenge to deliver, naming <square>, and is too scared to hand it over.
          - A device that glows at any lie has been packed for carrying to <square>.
        text: >-
          <event> is under way when <villain arrive> with a device that glows at any lie, and <~put> three
          questions to <worker>: "Who are you? What have you been planning all week? Are you afraid of what
          happens next?" <worker>, in <worker.his> best clothes, has been planning only to speak to
          <performer>. If <performer> is a hostage by now, <performer.he> has been brought along.
      resolution: >-
        Word is spreading among the stars that the Heron lives here. It will keep off most invaders for a
        century, and bring the odd assassin. The travellers can scotch the story or let it stand, and <worker>
        ought to be asked.
      aftermath: >-
        <worker> and <performer> walk home together. Behind them a stranger steps out of the shadows, lays a
        large weapon on the ground, and backs away.
  - name: The wrong homecoming
    theme: mistaken identity
    genres: [mystery, romance]
    villain: [lawkeeper, invader, schemer, not beast]
    methods: [searching, not controlling, not confining]
    clashes: [mine, monster, testing, study]
    setting: [writing, not transient]
    prefers: [not city, not moving, not vortex, not the home-front village, not the radar island,
      not the hospital station, not the robots' town, not the sound-effects satellite, not the last resort,
      not the last lit town, not marram sands]
    titles: [Home at Last, The Spare Place at Table, A Stranger at the Door]
    opening: >-
      <elder> throws both arms round one of the travellers. "My own child, home after twenty years! And you've
      brought your family!" The neighbours agree very loudly, and pretend not to hear when asked why <sign>.
      An hour later <performer> arrives, travel-worn, with <elder>'s own nose, and says, "I'm home." <elder>
      says, "I have never seen you before," and shuts the door.
    cause: >-
      <villain are> <method>, in order <motive>. <they are> sure that some stranger is hiding what <they
      want>.
    truth: >-
      A barrier stops anyone from leaving. At one last roll call, anyone not on <villain>'s list will be
      taken; if all is in order, <they> will go. <elder> had listed a long-lost child and family, out of hope,
      and gave those places to the travellers to save them. None are left for the real child, <performer>.
      Admitting the truth would doom the travellers, and everyone who vouched for them.
    twists:
      - text: >-
          <performer> did not come alone. A five-year-old called Button is hidden near <edge>, waiting to be
          told that it is all right to come and meet the family. Any plan must save them both.
        hint: <performer> eats only half of anything, and has a very small shoe among <performer.his> things.
      - text: >-
          <scholar>, who now keeps the list, sent for <performer> months ago, with a kindly forged message
          that all was forgiven. <scholar> is sick with guilt, but has a family of <scholar.his> own to lose.
        hint: <performer> came because of a loving message, and <elder> never sent one.
    deadline: >-
      The last roll is called <due>. Either <performer> is carried off for ever, or the travellers are, with
      all who lied for them.
    ways:
      - Own up as strangers, so as to be taken before <villain> for questioning, and there <weakness>.
      - >-
        Win round <maker>, whom <performer> jilted. A vow to share a home adds a newcomer to the list, and
        then <villain> will go.
      - Have every household claim everybody, until <villain give> up the count as hopeless and <~leave>.
      - >-
        Alter the list during the roll call, so that only <villain are> missing from it, and <their> own
        machinery carries <them> off.
    ties:
      goal: >-
        It is <pc> whom <elder> claims. "Twenty years," <elder.he> says, for the listeners. "What was so
        important?" The only answer to hand is <goal>. Let the player defend it.
      bond: >-
        It is <pc> whom <elder> claims, and fusses over. That night <elder.he> asks whether anybody is really
        waiting for news of <pc>, and when <friend> last had any.
      memory: >-
        <pc> must pass as the lost child, and needs a past in a hurry. A true story (<memory>) will do, if the
        player can retell it as having happened <at here>. The neighbours all claim to remember.
      thread: >-
        The last stranger to be taken had come here on the trail of <thread>. His notebook is under the
        travellers' bed, and its last page gives one fact that they lack.
    scheme:
      motive: to catch a spy who is rumoured to be coming this way
      method: counting every household and seizing any stranger
      sign: every door bears a row of glowing dots, one for each person inside
      cause: >-
        <villain are> <method>, in order <motive>. There is no spy.
      workings: >-
        A model of <here> glows in the dark, with a dot for everyone who is listed. One red dot is wandering
        about by itself, and a lens is turning to follow it. | The lens can be nudged to follow one of the
        <animals> instead of <performer>. | Coordination + Technology | The dots fade from the doors, and
        all who were taken are thawed and given supper.
    castings:
      - villain: Judoon
        method: cataloguing everyone by night
        weakness: recite their orders
        cause: >-
          <villain are> <method>, in order <motive>. They have no description, so they are arresting every
          stranger.
        workings: >-
          A trooper sits here, inking a stamp for tonight's round. Behind him is a poster of the fugitive, on
          which the picture is blank and the description reads, "Not from here." | Given a long enough
          statement to take down, he will miss his round altogether. | Presence + Convince | Everyone who was
          taken is released, with a voucher. The crosses wear off in a week.
        means: >-
          A copy of the warrant is nailed up <at edge>, in Judoon. Translated, it says to search for thirty
          days. Today is the thirty-fourth. | Ingenuity + Knowledge
      - villain: Kerblam! Man
        method: counting people as goods
        weakness: address very far away
        cause: >-
          <villain are> <method>, in order <motive>. They are being very nice about it.
        workings: >-
          A machine here prints the striped labels. Beside it stand cartons the size of people, and a heap of
          bubble wrap that it would be unwise to pop. | One spare label can be run off. It will fool a passing
          glance, though not the roll call. | Ingenuity + Technology | The surplus is unpacked, and the labels
          come off with warm water.
        means: >-
          Their work order is stuck to a crate <at edge>. It is for Warehouse 71, which is nine galaxies away:
          a smudge has made it look like 11, the code for this place. | Awareness + Technology
      - villain: Silurian
        method: putting trespassers into cold sleep
        weakness: demand a hearing
        setting: [earth, sky]
        cause: >-
          <villain are> <method>, in order <motive>. They think that they are being generous.
        workings: >-
          The treaty is here, on a slab, signed with claw marks and handprints. The tallies from every door
          have been copied beneath it. | Its last line says that a guest is kin for as long as the meal lasts.
          Quoted, that will stop any one arrest. | Ingenuity + Knowledge | The sleepers are thawed, and the
          treaty gains a clause about visitors.
        means: >-
          The eldest, Ossuk, walks alone <at height> at dawn, and dislikes the whole business. She will tell a
          courteous visitor the words that can't be refused: "I speak for my nest." | Presence + Convince
      - villain: Assessor
        method: removing anyone who should not
        weakness: appeal to their masters
        cause: >-
          <villain are> <method>, in order <motive>. It can't be closed while the numbers are wrong.
        workings: >-
          The file is here, as tall as a house, beside a reel of red thread for sealing beds that nobody is
          entitled to. The original query was about a missing spoon. | A page put back out of order takes them
          a day to find. | Coordination + Subterfuge | The threads fall slack, and those who were removed are
          put back, with a slip regretting the delay.
        means: >-
          An appeal can be lodged only by someone under arrest. The words are in tiny print on a notice <at
          edge>: "I refer this to the Bench, and will wait." | Awareness + Knowledge
      - villain: Tallyman
        method: taking anyone unclaimed as payment
        weakness: count aloud
        cause: >-
          <villain are> <method>, in order <motive>. The founders pledged "whatever we have no use for", and
          thought that they meant rubbish.
        workings: >-
          The founders' bond hangs here, over a rack with a peg for each grey token. A clerk with too many
          fingers is valuing the strangers taken so far. | Haggling up the value of one prisoner gets another
          handed back as change. | Presence + Convince | The bond is torn across, and the children play games
          with the tokens.
        means: >-
          A copy of their count is posted <at hall>. Checked door by door, it shows that <healer>, who was out
          on a call, has been counted in two households. | Awareness + Knowledge
    adventure:
      aim: to account for every living soul, and remove the remainder
      cast:
        elder: to save everybody, and to be forgiven for that door
        performer: to hear one word of welcome, or else to leave for good
        maker: not to be hurt by the same person twice
        scholar: to keep the list accurate, and so keep <scholar.his> own family on it
        child: to stop being told to hush
      henchman:
        who: scholar
        text: >-
          Keeps the list for <villain>, and tests doubtful cases. Grew up with <performer>, and knows
          perfectly well who is who. Turns if <performer> calls <scholar.him> by an old nickname, Inky, in
          front of others.
      extras:
        The lodger: >-
          Was only passing through, and nobody claimed him. Wants to get home. | Unlucky wayfarer | Survival,
          Intuition, Convince | Home
        The eye: >-
          Floats, listens, and freezes liars with a flash. Wants the answers to agree. | Flying sentry |
          Intuition (Lies), Conflict, Technology | Order
      factions:
        The Vouchers: Have sworn that they remember the travellers, and keep inventing childhood stories.
        The Careful: Think that one household should not endanger all, and are close to informing.
      clock:
        - <performer> starts telling everyone the truth, and proving it. Nobody dares to hear.
        - <child> says aloud that the noses match. <scholar> has to make a note.
        - <elder> tries to give up <elder.his> own place on the list, and is locked up until the roll call.
      prologue: >-
        Names are being called, and one by one people answer. At the end a lodger is left standing alone. "I'm
        only passing through," he says. "Does anyone claim this man?" asks a voice. <elder> looks at the
        ground. There is a flash, and his pack falls over.
      arrival:
        where: lodging
        text: >-
          The travellers are hustled indoors, fed <food>, and told their new names, while <scholar> watches
          from the doorway. Then comes the knock. After shutting the door on <performer>, <elder> serves the
          rest of the meal with shaking hands, and whispers, "The walls listen. Eat up, and be mine."
      leads:
        - name: Out in the Cold
          where: edge
          pointer: <performer> tried to leave again, and is now sleeping rough <at edge>.
          text: >-
            A wall of light lets people in and not out. <performer> left after a bitter quarrel, believes that
            this is the punishment, and would like to hit whoever took <performer.his> place. Somebody left a
            blanket in the night, and an old toy. Won over, <performer.he> teaches them the family history.
          clue: <performer> has seen the wall's light flowing out from <store>.
          test: Presence + Convince
        - name: Twenty Presents
          where: shrine
          pointer: <elder> goes to <shrine> every day, where nothing listens.
          text: >-
            Here <elder> can talk. <elder.he> explains the list, and the lodger for whom nobody dared to
            speak. <elder.he> swore not to let that happen again. Hidden here is a present for each of the
            twenty years. <elder> asks the travellers to get them to <performer> without saying who sent them,
            just as <scholar> walks in.
          clue: <elder> has heard the lodger's voice since, very faintly, <at store>.
          test: Awareness + Intuition
        - name: The One Who Waited
          where: workshop
          pointer: <maker> once loved <elder>'s child, and has not been to call.
          text: >-
            <maker> is obliged to greet the traveller as a lost love, and does it through clenched teeth.
            <maker.he> saw the real one go by, and has been breaking things ever since. The rules allow a new
            name on the list by birth, or by a vow to share a home for life. <maker> knows that, and wants an
            apology first. Nobody else will risk it.
          clue: <maker> was made to build a row of narrow stalls, and deliver them to <store>.
          test: Resolve + Convince
      herring:
        clue: <healer> says that <elder> has been muddling faces for a year.
        truth: <healer.he> is lying, so that <elder> will have an excuse if it all comes out.
      trouble:
        name: A Few Simple Questions
        where: hall
        text: >-
          <scholar> tests the claimed traveller before an eye that floats at <scholar.his> shoulder. What was
          your first pet? How did you get the scar? Why did you leave? (A beetle; falling off a roof; a
          quarrel about going on the road.) The neighbours mime the answers from behind, and disagree. Two
          wrong, and the eye starts to glow. <performer>, at the back, knows them all, and must choose whether
          to help.
      revelation:
        name: The Remainder
        where: store
        text: >-
          Eleven strangers stand frozen in stalls, to be shipped off after the last roll call unless some
          household vows to take them in. The list hangs here, a web of lights, and <villain trust> it above
          any eyes: it can be altered, but only while the roll is being called. The lodger, thawed for a
          moment, has overheard what would finish <villain>: <weakness>.
      cliffhanger: >-
        The list chimes, and a voice says, "One too many in this household. Point to the stranger." It is
        speaking to <elder>, who has followed them in. (Next time: <elder> pretends to be too blind to tell,
        and the matter is put off to the roll call.)
      finale:
        name: Roll Call
        where: square
        clues:
          - The list is mounted on poles, ready for carrying to <square>.
          - <scholar> has been marking out a place for each household <at square>, and one spot apart.
          - A twelfth stall has been sent on to <square>.
        text: >-
          The households stand in their places, and <performer> stands alone. <villain preside>, with the list
          open and alterable, while <scholar> calls the names as slowly as possible. <maker> is within arm's
          reach. Then comes the question: "Does anyone claim this person?" <elder> takes a breath.
      resolution: >-
        <performer> understands why the door was shut, but it was shut, and the old quarrel was never settled.
        <performer.he> asks for passage in <ship>. The travellers can agree, refuse, or try to get two proud
        people to the same meal.
      aftermath: >-
        <elder> goes on calling the traveller by the wrong name, on purpose, and packs <food> for the journey.
        "Don't leave it twenty years."
