plots:
  - name: The prisoner with every face
    weight: 2
    theme: mistaken identity
    any-scheme: true
    genres: [hard-boiled, mystery]
    villain: [psychic, schemer, scientist, not beast, not robot]
    methods: [poisoning, draining, not controlling]
    clashes: [face]
    setting: [metal, not the rubber opera, not the rent party]
    prefers: [sky, not electric, not the frost fair, not the cotton town, not the home-front village,
      not the summer pasture, not transient, not the road station, not the oasis inn, not the first harbour,
      not the castaways' town, not machines]
    titles: [I'd Know That Face Anywhere, Forty Witnesses, The Usual Suspect]
    opening: >-
      <healer> had been asking why <sign>. Now <healer.he> is gone, leaving only bloodstained clothes, and somebody
      found beside them is being held for murder. Forty people have recognised the prisoner, and they have given thirty
      different names. <guard> asks you to take a look. Each of you sees the person whom you find hardest to forgive.
    cause: >-
      <villain are> <method>, in order <motive>. The work needs secrecy, and an unsolved death would start a
      search.
    truth: >-
      <healer> stumbled on the scheme, so <villain> faked a murder, and framed the victim for it. The prisoner is
      <healer>, in a collar that no tool can open. Whoever looks at the wearer sees the person they most blame, and
      takes every word for a taunt. The collar doesn't fool touch, or animals, and will fail if <villain leave>.
    twists:
      - text: >-
          <leader> has always blamed <healer> for a death in the family, and so is the one person who sees the
          prisoner's true face. <leader> has guessed the trick, and is letting the crowd have its way.
        hint: <leader> won't say who the prisoner looks like, and has called off the search for a body.
        staging: >-
          Raising a hand to give the word, <leader> slips: "<healer.name>, this is for my son." If a traveller asks
          about that name, <leader.he> breaks down and admits who the prisoner is, and every way out is 3 easier.
          Afterwards <healer> explains that nothing could have saved the boy.
      - text: >-
          <villain are> making a second collar, for whichever traveller speaks up loudest for the prisoner. It runs on
          little legs, and will pounce just before the killing.
        hint: One traveller wakes with a line of <marker> round the neck, as if measured in the night.
        staging: >-
          <villain let> the second collar loose, and it scuttles up the loudest traveller, unless the players were
          watching for it. Its wearer is hated too, and can't persuade anyone, but can still act against <villain>, or
          make <them> look. It opens for any friend who forgives the face. Two killers make the crowd doubt, so the
          blindfold roll is 3 easier.
    deadline: >-
      The crowd kills the prisoner <due>. With the only witness dead, everybody here is at <villain>'s mercy.
    ways:
      - >-
        The prisoner knows how to beat <villain>, and can answer questions by squeezing a hand. Find out, and then
        <weakness>. The collar will stop working.
      - >-
        Talk the furious witnesses into blindfolds, and have them feel the prisoner's hands, which they all know.
        Squeezes for yes and no will turn the whole mob on <villain>.
      - >-
        Take hold of the collar in front of the mob, and forgive the person you see. If you truly mean it, the collar
        opens, and <healer> can rouse everyone to drive out <villain>.
      - >-
        The collar fools even its maker, who is careful never to look. Trick <villain> into one glance, in front of
        the mob. <they> will rage at an old enemy, and give away everything.
    ties:
      goal: >-
        On a second visit to the cell, <pc> sees a new face: whoever has done most to get in the way of <goal>. Ask the
        player who that is. It may be <pc>.
      bond: >-
        The longer <pc> looks, the deeper the collar digs, until the prisoner becomes <friend>. Ask the player what
        <pc> has not quite forgiven.
      memory: >-
        The prisoner seems to be jeering at a story from <pc>'s past (<memory>), and telling it all wrong. Ask
        the player for the cruellest version, and whether any of it is true.
      thread: >-
        One witness sees a passing stranger who once cheated her, and who knew something about <thread>. Asked kindly,
        she gives a description and one thing that the stranger let slip.
    scheme:
      motive: to store up strength for a long journey
      method: drawing a little life from every sleeper, night after night
      sign: healthy people wake grey and breathless, with a cold spot over the heart
      cause: >-
        <villain are> <method>, in order <motive>. In a month nobody will wake up, and meanwhile an unsolved
        death would start a search.
      workings: >-
        Little jars of warm light are racked here, each with a thread that runs to somebody's bed. <healer>'s
        bag lies beside them, where it fell. | One jar can be unstopped without disturbing the rest, and its
        owner wakes well and willing to listen. | Coordination + Technology | The jars are opened, and the whole
        place sleeps late.
      weakness: smash the great jar that holds the stolen life
      force: >-
        Two paid bullies stay close to <villain>. The talker is Gammon, who cracks a knuckle for each point that
        he makes.
      way: >-
        Question the prisoner by touch, one squeeze for yes, and learn what <villain carry> under a cloth. Then
        <weakness>. The collar fails with it.
      roll: >-
        Twitching off the cloth, and throwing <healer>'s pestle at the rim. The jar bursts, the stolen life flies home,
        and <villain flee> as the prisoner's own face comes back. On a failure Gammon sits on you, and a stone hits the
        prisoner. | Coordination + Athletics
      means: >-
        The great jar goes everywhere with <villain>, under a cloth, and is proof against anything but a sharp
        blow on the rim. <healer>'s pestle would do, thrown well. | Coordination + Athletics
    castings:
      - villain: Axon
        method: posing as stranded travellers
        weakness: cut the golden roots
        force: >-
          Four, who have been honoured guests in many homes, and now lodge with <trader>. Aurel speaks for them, says
          that their ship is mending, and thanks everybody, softly, for everything. They can't change form or fire until
          their meal is over.
        cause: >-
          <villain are> <method>, in order <motive>. They are slowly eating their hosts, and must stay above
          suspicion until the meal is over.
        workings: >-
          Golden roots break the surface here, one from under the bed of everyone who has taken in a guest. They
          pulse like veins. One has been tied off with <healer>'s thread. | Tying off another puts one host back
          on their feet, ready to speak up. | Coordination + Medicine | The roots shrivel. The hosts get their
          own colour back, and their spare beds.
        means: >-
          All the roots join in one trunk, deep under <square>. It will rise to a spade's depth when the crowd gathers
          there. The knives in <healer>'s room will cut it if they are honed. | Coordination + Craft
        way: >-
          The prisoner can answer by touch, and knows that <villain> are joined to their hosts underground. Dig
          down, and <weakness>. They must leave or starve, and the collar fails.
        roll: >-
          Digging down behind the crowd, and cutting the trunk with <healer>'s knives. The guests turn grey and flee to
          their ship, and the collar drops off. On a failure a root drags you away, and a stone hits the prisoner. |
          Strength + Medicine
      - villain: Zygon
        method: hiding the sick away
        weakness: in their true shape
        force: >-
          Five, in the shapes of recovered invalids. Their commander, Vorsk, passes for <trader>'s lame cousin, and
          keeps forgetting which leg was the bad one. They have been too long in human shape to sting.
        cause: >-
          <villain are> <method>, in order <motive>. They can't copy a healer's skill, and dread a search.
        workings: >-
          The five real invalids hang here in warm orange pods, alive and no better. Each still wears <healer>'s
          dressings. | Only one, an old woman, would survive being moved without <healer>'s care. Carried home, she wins
          over her family. But her copy slips out, and convinces everyone else that the killer has lent an accomplice
          her face. | Strength + Medicine | The invalids go back to their own beds, and <healer> has a great deal to do.
        means: >-
          In <healer>'s room is a pot of stinging ointment, set apart from the rest. It turned one patient's arm
          orange, and a splash will undo a whole disguise. | Awareness + Medicine
        way: >-
          Every invalid who got well is a copy. Splash them with <healer>'s stinging ointment, to <weakness>. When
          they run, the collar fails.
        roll: >-
          Flinging the ointment over Vorsk, where everyone can see. He swells up orange, all five run from the stones
          for good, and the collar drops off. On a failure you splash a real neighbour, and a stone hits the prisoner. |
          Coordination + Athletics
      - villain: The Master
        method: stealing heartbeats from everyone
        weakness: hold to ransom the key
        force: Alone, posing as Magister, a visiting judge. He keeps his back to the prisoner, and drums four beats.
        cause: >-
          <villain are> <method>, in order <motive>. In a month every heart here will stop, and meanwhile he is
          bored.
        workings: >-
          A drum of black glass beats here in fours, with a thread for every heart <at here>. A couch beside it
          has been slept on. <healer>'s bag lies where it fell. | Slackening the drum gives everyone a good
          night's rest, and leaves <villain> short of breath. | Ingenuity + Medicine | The drum splits. Every heart
          misses a beat, and then goes on in its own time.
        way: >-
          <villain> will be urging on the crowd. Rob him in the crush, and <weakness>. Make him give back
          the heartbeats, and switch off the collar.
        roll: >-
          Feeling his pulse, cutting the cord, and holding his key over a fire. To get it back he frees the heartbeats
          and opens the collar, then runs from the crowd. On a failure he catches your wrist, and a stone hits the
          prisoner. | Coordination + Subterfuge
        means: >-
          <villain> can't resist showing off his new pulse, and will let anyone with a bedside manner feel his neck. A
          small blade from <healer>'s room would cut the cord that holds his key. | Presence + Medicine
      - villain: The Widow of Hours
        method: feeding on old grudges
        weakness: break the hourglass
        force: Alone, passing for the chief mourner. She whispers to each person the exact date of an old injury.
        cause: >-
          <villain are> <method>, in order <motive>. All that she still needs is one killing, done by a whole
          crowd in hatred.
        workings: >-
          A little altar stands here, heaped with relics of old quarrels: a broken cup, a returned ring. Each is
          wet, like the scar that goes with it. | Taking one back to both its owners, and making peace, closes a
          scar and wins two allies. | Presence + Convince | The scars close. People still dislike each other,
          but only the usual amount.
        way: >-
          <villain> will face the crowd, and lift her veil to feed. That is the moment to <weakness>. The
          collar fails with her.
        roll: >-
          Throwing the stone that was put down, just as she lifts her veil. The hourglass breaks, she blows away as
          sand, and the collar drops off. On a failure others take it for the signal, and a stone hits the prisoner. |
          Coordination + Athletics
        means: >-
          Only a stone that was picked up in hatred, and put down again, can crack the glass. One of the Wronged
          must be talked into handing one over. | Presence + Convince
      - villain: Mister Sixpence
        method: selling a cure-all that only
        weakness: call in the people
        force: Alone, with a tray of bottles. He calls everyone "friend", and twists his ring when he lies.
        cause: >-
          <villain are> <method>, in order <motive>. He has half his stock still to shift, and no stomach for
          doing his own killing.
        workings: >-
          Crates of the cure-all are stacked here, beside packed luggage. One bottle has been boiled down in
          <healer>'s own dish, leaving only syrup and something that numbs. | Repeating the test before a
          patient's family gets that patient properly nursed. | Ingenuity + Medicine | The bottles are poured
          away. The sick feel dreadful, and begin to get better.
        means: >-
          <villain>'s ring is loose, and would come off in a handshake, with practice. Three taps on the stone will
          bring his victims within a minute. | Coordination + Subterfuge
        setting: [not the road station]
        way: >-
          <villain>'s ring is a beacon. Slip it off in a handshake, and call in the people whom he has cheated on other
          worlds. They take him away, and the collar fails.
        roll: >-
          Shaking his hand warmly, and tapping the ring three times. A dozen furious customers appear and march him off,
          and the collar drops open. On a failure he cries "Thief!", and in the uproar a stone hits the prisoner. |
          Coordination + Subterfuge
    adventure:
      aim: to have the only witness killed by the people who love that witness best
      cast:
        healer: to be known by touch, since every word comes out as a taunt
        guard: to get the right culprit, for once | Honest jailer | Conflict, Intuition, Convince | Justice
        leader: to seem to be in charge of the crowd
        child: to know why the <animals> aren't angry
        elder: to die with no grudges left
        rogue: to see <healer> avenged, and never to look in that cell again
      henchman:
        who: rogue
        text: >-
          Was told by <villain> that a hooded captive had killed <healer>, who once sat up six nights to save
          <rogue.his> life. So <rogue> gladly dragged the captive to <edge>, planted the clothes, and swore to
          having seen it done. Changes sides on learning who is in the collar, and tells all.
      factions:
        The Wronged: Each has waited years for this, and they are quarrelling over who strikes first.
        The Named: >-
          Have been identified as the prisoner by their own neighbours, and now know what those neighbours
          think.
      clock:
        - Witnesses start attacking the people whom they saw in the cell. Two are badly hurt.
        - The prisoner's plea for water is heard as a confession. Only <child> still brings food to the cell.
        - <guard> is rebuked for having doubts, and must share the watch on the cell with <rogue>.
      prologue: >-
        Someone staggers into the light, clutching at their throat. "Father," says a man. "You've got a nerve,
        coming back." "That's not your father," says the woman next door. "That's my sister." Both of them pick
        up something heavy.
      arrival:
        where: hall
        text: >-
          <guard> takes the travellers for <cover>, and shows them the cell, a storeroom with a hatch in its door. Ask
          each player whom their character sees, and play that person at their worst. The prisoner sneers, but keeps
          tapping one wrist with two fingers, like someone taking a pulse. <guard>, who sees <guard.his> own face in
          there, admits that the case stinks.
      leads:
        - name: No Body
          where: edge
          pointer: The murder was done <at edge>, and only the clothes were found.
          text: >-
            The blood is a red medicine from <healer>'s own stores, and the clothes were slashed after they were taken
            off. Faint tracks show that somebody was dragged here, to the very spot where
            the prisoner was caught. <rogue> is here, scuffing them out, and runs.
          clue: Followed backwards, the tracks come from <depths>.
          test: Awareness + Survival
          rolls:
            - >-
              Catching <rogue>, who admits only to having been told to tidy up. On a failure <villain> will hear
              of their interest. | Coordination + Athletics
        - name: The Victim's Room
          where: lodging
          pointer: <child> is guarding <healer>'s room, and says that the <animals> like the prisoner.
          text: >-
            The room has been searched, badly. <child> once fell against the cell with eyes shut, and says that
            the hands which reached out felt like <healer>'s. Hidden in the bedding is <healer>'s tally of
            strange cases, which stops on the day of the murder. Mourners arrive, and take the travellers
            for looters.
          clue: The tally ends in a rough map, with a ring round <depths>.
          test: Awareness + Intuition
          rolls:
            - >-
              Calming the mourners. Failure means being marched before <leader>, and losing half a day. |
              Presence + Convince
        - name: Forty Statements
          where: square
          pointer: The witnesses are telling their stories to anyone who will listen.
          text: >-
            Each saw whoever hurt them most, and some of those are long dead. Asked about anything but the face, they
            all agree: the same height, a familiar limp, and something bright at the neck. <elder>, who came near to
            forgiving an old enemy last night, saw the face waver for a moment. <trader>, who has let a back room to
            <villain>, grumbles that <rogue> keeps calling there. Two brothers, who each saw the other, are starting a
            fight.
          clue: The first witness heard a scream and a click, from the direction of <depths>.
          test: Presence + Convince
          rolls:
            - >-
              Parting the brothers. On a failure both join the Wronged, and the traveller gets a black eye. |
              Strength + Conflict
      herring:
        clue: Nine of the forty witnesses name <trader>, who has no alibi.
        truth: <trader.he> has merely overcharged a great many people.
      shortcuts:
        - >-
          Calling on <villain>, in <trader>'s back room. <they are> polite, and sorry about the murder, but <~refuse> to
          visit the cell. <they let> slip that the collar can't be cut, though nobody has mentioned a collar. If accused
          or attacked, <they shout> for the Wronged, who take the travellers for the killer's friends. Play the attack
          on the cell.
        - >-
          Questioning the prisoner. The collar twists writing and likenesses too, but squeezes for yes and no give the
          prisoner's name, the culprit and the way to <depths>. <guard> believes it, but the Wronged won't touch the
          thing that they hate, and take the travellers for its friends. Play the attack on the cell.
        - >-
          Forgiving the face at once. If it is truly meant, the collar opens, and <healer> tells all. But the Wronged
          didn't see it, and <villain spread> word that the killer now wears the victim's face. Play the finale with no
          collar and no taunts, and give a reroll each. <healer> can speak, but is shouted down. Blindfolds, or beating
          <villain>, will still win.
        - >-
          Hiding the prisoner in <ship>. There the collar fails, and <healer> can talk, but it works again outside.
          The Wronged won't come in to look. They round up the Named, and will stone them instead. Only the sight of
          the prisoner will draw them off: play the finale.
      trouble:
        name: Visiting Hours
        where: hall
        text: >-
          Twelve of the Wronged come for the prisoner with a battering ram, and <guard> has nobody to hold the door
          but the travellers. Every plea from the cell sounds like gloating, even with eyes shut. <villain> can be
          glimpsed behind the mob, taking great care never to look at the prisoner. Then the light goes out, and a
          skilful pair of hands reaches from the cell to bind someone's cut.
        rolls:
          - >-
            Holding the door until tempers cool. On a failure the prisoner is hurt before <guard> clears the
            room. | Strength + Athletics
          - >-
            Bearing the taunts. Failure means lunging at the prisoner, and being held back by a friend. |
            Resolve + Intuition
      revelation:
        name: The Fitting Room
        where: depths
        text: >-
          Here are a chair with straps, and a faulty collar that shows how the lock works. It opens at the touch of
          someone who forgives the face. <healer>'s hair is caught in the straps: the prisoner is the victim. This way
          there is no body to explain, and nobody else to be missed. <healer> was caught going through <villain>'s
          plans, which still lie scattered. Pieced together, they show how to beat <villain>: <weakness>.
      cliffhanger: >-
        The faulty collar springs shut on a traveller's neck. The others see their worst enemy, and so do six of
        the Wronged, who have followed them in with clubs.
      escape:
        name: One of Us
        where: depths
        text: >-
          Whatever the wearer says comes out as a sneer: ask the other players what they hear. The place is lit by
          a single <lamp>, and in the dark there is no face to hate. The chair's straps would make a tripwire. And
          this collar's lock is so weak that it will open for anyone who can say one fair thing about the enemy
          they see. Then the six slink home, and the travellers can go where they like.
        rolls:
          - >-
            Standing by the wearer long enough to try any of these. Failure means that the wearer takes a blow,
            and the Wronged run off to say that the killer has escaped. | Resolve + Intuition
      counterstrike:
        name: A Kindness
        where: hall
        text: >-
          Alarmed, <villain come> to the cell by night, eyes averted, and <~hand> <rogue> a drink that will numb the
          prisoner's hands. <guard> has been got out of the way, but <child> fetches the travellers. Unless already
          won over, <rogue> is found hesitating, because the prisoner has reached out and found an old scar that only
          <healer> would know. If the drink goes down, the prisoner can squeeze no more answers, and the finale's
          blindfold roll is 3 harder.
        rolls:
          - >-
            Telling <rogue> whose hands those are. On a failure <rogue.he> gives the drink, and understands too
            late. | Presence + Convince
          - >-
            Knocking the cup away, while <villain slip> off. Failure splashes it, and numbs the traveller's arm
            for a day. | Coordination + Conflict
      finale:
        name: The Victim Is Called
        where: square
        clues:
          - <villain have> a plan of <square>, with a spot marked ten paces from the prisoner.
          - <rogue> has been told to lead the shouting <at square>.
          - The plans show the collar being turned up to double strength <at square>.
        text: >-
          The prisoner stands in the open, everyone has brought something to throw, and <leader> is to give the word.
          <guard> can hold them back for three tries, and no longer. <rogue> leads the shouting or, if won over,
          confesses, which earns a reroll. Any scarf or sleeve will make a blindfold. <villain stand> ten paces off,
          well wrapped up, facing the crowd and turning the collar up. Whoever goes near the prisoner hears the worst
          thing that their enemy ever said.
        tactics: >-
          <villain urge> the crowd on, and never <~look> at the prisoner. If accused, <they call> the travellers the
          killer's accomplices. When losing, <they shout> at <leader> to give the word.
        rolls:
          - >-
            Slipping through the crowd, in order to <weakness>. The prisoner's own face comes back, and <villain flee>.
            On a failure you are shoved back, and a stone hits the prisoner. | Coordination + Subterfuge
          - >-
            Talking the angriest witness into a blindfold. The rest follow, know the hands, and chase <villain> out for
            good. On a failure that witness throws a stone, and another must be tried. | Presence + Convince
          - >-
            Holding the collar, while the player says what is being forgiven. It opens, <healer> points, and the mob
            chases <villain> out for good. On a failure it only loosens, and a stone hits you both. | Resolve +
            Intuition
          - >-
            Tricking <villain> into one glance. There stands the old teacher who said that <they> would never amount to
            anything. A voice screams, "I put that collar on <healer.name>, not on you!" The mob turns, and chases
            <them> out for good. On a failure a stone hits the prisoner, and a new trick is needed. | Ingenuity +
            Subterfuge
      resolution: >-
        Everyone has their own face again. <healer> remembers every word that each neighbour screamed, and whom it was
        meant for. <healer.he> could leave, keep silent, or mend forty quarrels, and asks what the travellers would do.
      aftermath: >-
        <guard> locks the empty cell, catches sight of <guard.his> own reflection, and after a moment gives it a
        small nod.

  - name: The most dangerous nobody
    weight: 2
    theme: mistaken identity
    genres: [comedy, pulp]
    villain: [invader, warrior, schemer, not beast, not psychic]
    methods: [building, not tempting, not controlling]
    setting: [not the rent party, not the rubber opera, not the frost fair]
    prefers: [writing, metal, sky, not computers, not transient, not isolated, not the home-front village,
      not the first harbour, not the castaways' town, not the highlife club, not the film studio]
    clashes: [weapon, arm]
    titles: [A Master of Disguise, Nobody Is That Ordinary, The Deadliest Agent Alive]
    opening: >-
      <worker> bends to pick up a <keepsake>, and a bolt of light melts the wall where <worker.his> head was. It is the
      sixth attempt on <worker.his> life, and <worker.he> has yet to notice one. "Funny sort of week," <worker.he> tells
      you. "Did you know that <sign>? And somebody keeps leaving me rubies, and begging me to go away."
    cause: <villain are> <method>, in order <motive>. The last step is to fire a great weapon, which is ready.
    truth: >-
      Rumour says that the Grey Heron is here in disguise: the deadliest agent in the galaxy, who makes every great
      weapon backfire. <worker> gave the Heron's password by accident, and has since survived every trap and ignored
      every bribe. <villain don't> dare use the weapon while such an enemy looks so calm. So a mistake protects
      <here>, and <worker> is hopeless at lying.
    twists:
      - text: >-
          It isn't luck. The real Heron is <elder>, who is now too frail to reach the weapon. <elder.he> has
          been spoiling each attempt from a seat nearby, and can't manage many more.
        hint: >-
          <elder> was dozing within ten paces of all six attempts, and is oddly out of breath. <elder.he> snores through
          questions, but if named as the Heron owns up, points to <height>, and gives the finale's advice early.
        staging: >-
          Before the first question, one last trap fires a dart at <worker>. Only the travellers see <elder> catch
          it between snores, and then sag. "That's all I have left," the real Heron whispers. "Never hurry." The
          advice is worth one reroll. Afterwards <elder.he> gives the travellers a grey feather each, and retires
          for good.
      - text: >-
          There is no Heron. The legend has grown from tales of this very week, carried into the past by time
          travellers, and these travellers will have to start it.
        hint: The Heron's most famous exploits include bending down for a <keepsake>.
        staging: >-
          <rogue> drops the Heron's file at the travellers' feet. It is a century old, and in a traveller's
          handwriting. Every exploit is one of this week's accidents, exaggerated. It says that today ends well,
          which is worth one reroll. Afterwards they must copy it and plant it in the past, whatever else they
          decide.
    deadline: >-
      Unable to bear the suspense, <villain question> <worker> face to face <due>. The mistake comes out, and
      within the hour the weapon is fired.
    ways:
      - >-
        <villain> can't stop watching <worker>. Have <worker.him> stroll about, looking meaningful, and use the
        distraction to <weakness>.
      - >-
        Stage one feat in the Heron's name, so terrifying that <villain surrender> the weapon. No strings must show.
      - >-
        Let <worker> tell the exact truth, but make every word sound like a threat, until <villain drop> the weapon
        and <~flee>. One apology could spoil it.
      - >-
        Teach everybody the password, "Not where I'm standing", though it makes them targets. Faced with a crowd of
        Herons, <villain> will run.
    ties:
      goal: >-
        Taking <pc> for the Heron's assistant, <villain send> a purse of jewels and a note: would this help with
        <goal>? Keeping it means owing a report on the Heron.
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
      motive: to frighten a dozen other worlds into surrender
      method: preparing a weapon that will turn the whole place to dust
      sign: small things keep crumbling away, in neat circles
      cause: <villain are> <method>, in order <motive>. The weapon has passed its small tests, and is ready.
      workings: >-
        The sighting post for the weapon is here, with a chart of the ranging shots. The circles close in on
        <worker>'s home, and stop at a respectful distance. | A grey feather, left on the chart, stops all work
        for a day. | Coordination + Subterfuge | The other worlds hear only that the Heron has won again, and
        the dust is swept up.
      weakness: steal the firing key, and leave a grey feather in its place
      force: >-
        Three hired gunners escort <villain>. Their chief, Sergeant Mulch, ducks whenever anybody reaches into a
        pocket.
      way: >-
        <villain expect> to be outwitted, and will run at the first proof of it. While <worker> holds <their>
        attention, <weakness>.
      roll: >-
        Swapping the key for a feather while every eye is on <worker>. <villain look> down, <~drop> the trigger, and
        <~run> for good. On a failure Sergeant Mulch marches you back, and <worker> babbles an answer. | Coordination +
        Subterfuge
      means: >-
        <rogue> has seen that the firing key hangs loose from the weapon's trigger, and can teach the lift.
        The Admirers have grey feathers to spare. | Coordination + Subterfuge
    castings:
      - villain: Slitheen
        method: posing as surveyors while
        weakness: a better deal
        force: >-
          Five of the family, in surveyors' skins. Aunt Gloss Fel-Fotch does the talking, and giggles when she is
          frightened.
        setting: [machines, sky]
        cause: <villain are> <method>, in order <motive>. Their heat ray is ready.
        way: Have <worker> stare thoughtfully at each of the family in turn. Then, speaking for the Heron, <weakness>.
        roll: >-
          Announcing that the Heron will pardon just one of them. Blim hands over the trigger, and the others chase him
          off the planet. On a failure Aunt Gloss giggles and holds him back, and <worker> babbles an answer. | Presence
          + Convince
        workings: >-
          Here are the surveyors' spare skins, a buyer's price for the slag, and five packed bags. Each of the family
          has secretly written to the Heron, blaming the other four. | Putting the letters in the wrong bags starts a
          quarrel that lasts all night. | Coordination + Subterfuge | The sale falls through, and the real surveyors are
          given a decent funeral.
        means: >-
          The youngest, Blim, does the lookout duty and is promised the smallest share. He lurks <at edge>, and would
          sell the rest for a pardon, if he heard it announced in the Heron's presence. Aunt Gloss keeps the trigger
          until the meeting, when she makes him carry it. | Presence + Intuition
      - villain: Tzim-Sha
        method: forbidden weapon that freezes
        weakness: denounce him as a cheat
        force: >-
          Alone, apart from a coil of living cable. He announces his own titles, from behind things.
        setting: [sky, not cold]
        cause: <villain are> <method>, in order <motive>. He has never in his life fought anyone who could fight back.
        way: >-
          Steal the transmitter from <villain>'s pod. Let it overhear his threat to fire, and <weakness>.
        roll: >-
          Goading him into boasting of the weapon, with the transmitter open behind your back. The judges snatch him
          home in mid-sentence, and the trigger clatters down. On a failure he grows wary, and <worker> babbles an
          answer. | Presence + Subterfuge
        workings: >-
          The frost patches are ranging shots, and a coil of living cable that marks them is nesting here. It has also
          recorded <villain>'s speech about how bravely he fought. | The recording can be drawn out of it, and is
          dated next week. | Ingenuity + Technology | The frost melts, and the speech is played to the Stenza, twice.
        means: >-
          <villain>'s pod lies <at edge>, with a transmitter that reaches the judges of the hunt. It can be worked loose
          and carried. The judges will come if they hear him threaten to use the weapon. | Ingenuity
          + Technology
      - villain: Zygon
        method: dissolve a whole district
        weakness: in their true shape
        force: >-
          Four, wearing neighbours' faces. Their commander, Brelka, looks over both shoulders before every
          sentence.
        setting: [sky]
        cause: >-
          <villain are> <method>, in order <motive>. The weapon is ripe, and there are only four of them to guard
          it.
        way: The Heron could scare a Zygon out of its disguise. Have <worker> say "Boo" to all four, and so <weakness>.
        roll: >-
          Steering <worker> along the four false neighbours, to say "Boo" to each. They burst out of their shapes, drop
          the trigger, and flee the planet. On a failure it comes out as a question, and they hold their shapes. |
          Presence + Convince
        workings: >-
          A test patch of floor has melted into steaming swamp. Beside it four neighbours' faces are kept in jelly, for
          the spies to copy. There is a fifth jar, meant for
          <worker>, but nobody has dared to take the sample. | Swapping the jars sends the spies out tomorrow
          with the wrong voices. | Coordination + Subterfuge | The weapon wilts, and there is only one of
          everybody again.
        means: >-
          Following the jumpy neighbours shows which four are Zygons. Each is barely holding its shape, and one "Boo"
          from the Heron would be too much. | Awareness + Subterfuge
      - villain: The Cabinet
        method: turns living things to glass
        weakness: one clear note
        force: >-
          Alone. The Cabinet is ten feet of brittle glass, and its drawers rattle when it is afraid.
        setting: [not the winter station, not the night train]
        cause: <villain are> <method>, in order <motive>. It practised on insects. Being glass, it dreads being hit.
        workings: >-
          The lens was tested here, on a swarm that still hangs in the air. Padded drawers lie ready, one for
          each inhabitant. The drawer for <worker> has nine locks. | Warmed slowly in the hand, a glass insect
          comes back to life. Left in a drawer, it will be taken for the Heron's work. | Coordination + Science
          | The glass insects thaw, all at once, and everybody is bitten.
        way: >-
          <villain> dares not take its eyes off <worker>. Have <worker.him> stroll about, looking meaningful, while
          you creep up behind <villain> and <weakness>. It will flee sooner than shatter.
        roll: >-
          Creeping up behind it, and singing <performer>'s note. A crack runs down its back, and it drops the trigger
          and flees for good. On a failure you sing flat, a drawer knocks you over, and <worker> babbles an answer. |
          Presence + Craft
        means: >-
          A glass insect rings at the same pitch as the Cabinet. <performer> can find the note from one, and
          teach it to a traveller. | Awareness + Craft
      - villain: Marshal Okkra
        method: priming a cannon that will
        weakness: fake an order
        force: Alone. He barks orders to a regiment that isn't there, and waits for the reply.
        setting: [sky]
        cause: <villain are> <method>, in order <motive>. He blames all his defeats on spies.
        way: >-
          <villain> is sure that the Heron has been stealing his post. So <weakness>, and have <worker> give it back
          with a wink.
        roll: >-
          Slipping <worker> the forged order, and vouching for it as <worker.he> hands it over. Okkra reads "Keep your
          tusks dry", salutes, gives up the trigger and marches home. On a failure he demands to know how it came, and
          <worker> babbles. | Presence + Subterfuge
        workings: >-
          <villain>'s dugout is here, behind more sandbags. He creeps out from it to watch <worker>, and has
          mapped every step, including a daily "feint" towards the latrine. | Adding a few arrows to the map
          convinces him that he is surrounded. | Ingenuity + Conflict | The cannon is unloaded, and the sandbags
          are kept for emergencies.
        means: >-
          <villain> grumbles that the Heron has stolen all his post. His last orders lie on the table behind him, worn
          soft with reading. They show the seal to copy, and that General Vorr always signed off, "Keep your tusks dry."
          | Ingenuity + Subterfuge
    adventure:
      aim: to find out what the Grey Heron is waiting for
      cast:
        worker: >-
          to get through the week's work, and speak to <performer> at last | Oblivious innocent | Craft,
          Athletics, Survival | Love
        rogue: >-
          to survive shadowing the deadliest agent alive | Terrified spy | Subterfuge (Shadowing), Athletics,
          Craft | Survival
        performer: to be asked to <event> by somebody honest | Shy entertainer | Craft, Athletics, Subterfuge | Love
        elder: to be left to doze | Harmless dozer | Subterfuge, Intuition, Knowledge | Peace
        leader: to dismiss <worker>, who attracts accidents
      henchman:
        who: rogue
        text: >-
          Shadows <worker> for <villain>, sets the traps, and has been caught in four of them. Pads the reports
          to seem useful. Will change sides at once for a promise of the Heron's mercy.
      extras:
        Snickersnee: >-
          A hunting machine, all legs and blades, and top-heavy. Charges at whatever is loudest. | Hunting
          machine | Conflict (Blades), Athletics, Survival | Duty
      factions:
        The Neighbours: Have noticed that things explode near <worker>, and want <worker.him> sent away.
        The Admirers: Have overheard the rumour, believe it, and follow <worker> about wearing grey feathers.
      clock:
        - <leader> gives <worker> a week's notice. <villain take> this for a countdown, and <~double> the traps.
        - >-
          The Neighbours pack <worker>'s bag, and leave it outside the door. <worker.he> thanks them, and carries
          it about. <villain take> it for a bomb.
        - >-
          The Admirers cheer the Heron to <worker>'s face. <worker.he> looks round to see who is meant, and
          <villain begin> to doubt.
      prologue: >-
        In the dark, a voice whispers, "The river is high for the time of year." <worker>, going by with a load, says,
        "Not where I'm standing," and walks on. There is a silence. Then the voice says, "It's here. Oh, help. It's
        here."
      arrival:
        where: square
        text: >-
          <worker> takes the travellers for <cover>, shakes hands, and gives them some <food>. A bandaged figure
          behind a post, <rogue>, gasps and ducks. From now on they are the Heron's team: doors are held for
          them, and anything that they drop is taken away with tongs. <elder> dozes through it all.
      leads:
        - name: An Ordinary Round
          where: store
          pointer: <worker> does odd jobs for everyone, and could do with a hand, for things will keep falling over.
          text: >-
            Three traps are waiting: a hanging load, poisoned <food> and a humming patch of floor. <worker>
            ambles towards each, asking for advice about <performer>. The travellers must spoil them, and it is
            best done unseen: any rescue that looks effortless makes <rogue>, who is watching, whimper.
          clue: Each trap has a cord or a beam that reports to <height>.
          test: Coordination + Subterfuge
          rolls:
            - >-
              Spoiling a trap unseen. Failure springs it on the traveller, painfully, while <worker> walks on. |
              Awareness + Subterfuge
        - name: The Shadow Cracks
          where: lodging
          pointer: <rogue> has taken the room next to <worker>, and has not slept since.
          text: >-
            Cornered, <rogue> begs for a quick end. The wall is covered with <worker>'s movements, joined by string.
            <rogue> whispers the legend: the Heron once made a war moon shoot itself, and has never been seen to hurry.
            Only fear of the Heron stops <rogue.his> employer from firing a great weapon. If the travellers deny that
            <worker> is any such person, <rogue.he> reports that too, and it is taken for cunning. <rogue> was sent to
            try a captured challenge on every passer-by: "The river is high for the time of year." Only <worker> gave
            the password, "Not where I'm standing."
          clue: The reports are handed in each night <at height>.
          test: Presence + Convince
        - name: Peace Offerings
          where: hall
          pointer: <worker> keeps finding rubies, and handing them in to <leader>.
          text: >-
            <leader> has put the gifts by, and is keeping quiet. Among them is a pebble that speaks, in a more
            anxious voice each day, offering the Heron a moon to go away. It is still listening. The travellers
            can answer in the Heron's name.
          clue: The voice asks for an answer to be left <at height>.
          test: Ingenuity + Convince
          rolls:
            - >-
              Bluffing the pebble, which stops the traps for a day. On a failure it squeaks, and explodes in the
              speaker's hand. | Presence + Subterfuge
      herring:
        clue: <performer> owns several disguises, and has been following <worker> too.
        truth: The disguises are from shyness, and the following is for the obvious reason.
      shortcuts:
        - >-
          Telling <worker> the truth. <worker.he> turns pale and jumps at everything, and <villain begin> to doubt:
          move the clock on a step. But once calmed, <worker.he> can be coached, and will act a part as long as it
          needs no lies.
        - >-
          Hiding <worker>, or sending <worker.him> away. The traps stop. Then <villain decide> that the Heron has
          gone, and the weapon starts to hum. The travellers have an hour to put <worker> back on show. Play the
          face-to-face meeting soon afterwards.
        - >-
          Ordering a surrender in the Heron's name. By way of <rogue> or the speaking pebble, it stops the traps for a
          day. But <villain> will surrender only face to face, and after seeing the Heron in action. Play the test with
          the hunting machine.
        - >-
          Stealing the trigger. <villain> won't put it down, so it takes Coordination + Subterfuge at Difficulty 18.
          On a success <they come> to <event> to surrender to <worker>, who must be kept from apologising. A failure
          looks so unlike the Heron that the face-to-face meeting is called at once.
      trouble:
        name: A Test of Strength
        where: workshop
        text: >-
          To see the Heron fight, <villain loose> Snickersnee, and <~watch> from behind cover. <worker> has
          <worker.his> back to it, and is hammering something; <elder> is asleep in the corner. The machine is
          top-heavy, and charges at any loud noise. With a rope and whatever else is to hand, the travellers
          have a minute to wreck it, so that <worker> seems to have done it without turning round.
        rolls:
          - Toppling the machine. Failure means a gash, and one more try as it turns. | Coordination + Conflict
          - >-
            Making it look like <worker>'s doing. On a failure the rescuer is taken for the Heron's bodyguard,
            and gets traps too. | Ingenuity + Subterfuge
      revelation:
        name: The Heron Room
        where: height
        text: >-
          A shimmer in the air is the door of a hidden command post, which can fly, and will lift clear before the shot.
          The weapon stands under a shield, and <villain hold> the one trigger that works both. The Heron's password is
          pinned up, and the travellers can listen unseen. <villain are> going over <worker>'s breakfast for hidden
          meanings, and fretting aloud. It soon becomes clear how to beat <villain>: <weakness>.
      cliffhanger: >-
        A trap snaps, and the travellers are hanging in a net. <villain take> aim. "If you really work for the
        Heron," <they say>, "you will be rescued by the count of ten."
      escape:
        name: The Count of Ten
        where: height
        text: >-
          Nobody is coming, so the travellers must fake a rescue. <worker>'s stolen breakfast knife is just within
          reach. A swing of the net would topple the stacked reports, with a noise like a footstep. And anyone who
          smiles past <villain>, and says "Hello, chief", will cause a dive for cover. However they get out, it
          must look like the Heron's work. Nobody dares to follow them.
        rolls:
          - >-
            Getting loose, and giving the Heron the credit. On a failure they get away in plain sight, one of them
            singed, and the clock moves on a step. | Presence + Subterfuge
      counterstrike:
        name: A Hostage
        where: lodging
        text: >-
          <villain have> noticed whom <worker> keeps gazing at, and <~come> in person to seize <performer>. <rogue> is
          to hold the sack, and must choose which to fear more, an employer or the Heron. <worker> is round the corner,
          rehearsing a speech, and must not see: one scream of honest terror would end the legend. If taken, <performer>
          is brought to <event> as a hostage. If not, <villain retreat>, certain that the Heron foresaw it all.
        rolls:
          - >-
            Promising <rogue> the Heron's mercy, so that the sack goes over the wrong head. Failure loses
            <performer>. | Presence + Convince
          - >-
            Keeping <worker> busy. On a failure <worker.he> sees, and faints, which passes for a trance but gives the
            first try in the finale Disadvantage. | Ingenuity + Subterfuge
      finale:
        name: Face to Face
        where: square
        clues:
          - <villain have> measured <square> for a duel, and marked all the ways out.
          - <rogue> has a challenge to deliver, naming <square>, and is too scared to hand it over.
          - A device that glows at any lie has been packed for carrying to <square>.
        text: >-
          <event> is under way when <villain arrive> with the trigger. <performer> is there too. <worker>, who has spent
          the week planning to speak to <performer.him>, is handed a device that glows if its holder lies, and asked
          three questions. Who are you? What have you been planning? Are you afraid? Coached, <worker.he> can truthfully
          say: "Nobody you would notice. Something I should have done long ago. Yes, but it won't stop me." Each
          question is interrupted by one try at any way out. Even an uncoached answer passes for cunning, until the
          third try fails.
        tactics: >-
          <villain keep> well back, and <~flinch> whenever <worker> moves. Each slip brings <them> a step nearer. Any
          hostage is let go when a way out succeeds.
        rolls:
          - >-
            Using <worker> as a distraction, in order to <weakness>. <villain drop> the trigger, and <~flee>. On a
            failure you are waved back, and <worker> babbles an answer. | Presence + Subterfuge
          - >-
            Rigging a feat, such as every light going out when <worker> sneezes. <villain lay> the trigger at
            <worker.his> feet, and <~beg> leave to go home. Failure shows the strings, and that trick won't work again.
            | Ingenuity + Craft
          - >-
            Coaching <worker>, and supplying sinister pauses. The device stays dark, and <villain drop> the trigger and
            <~flee> for good. On a failure <worker> adds "Sorry", and a traveller must explain why that is worse. |
            Presence + Convince
          - >-
            Passing the password round, and calling, "The river is high for the time of year." The whole crowd answers,
            "Not where I'm standing," and <villain drop> the trigger and <~run> for good. On a failure only the Admirers
            do, and one is taken hostage. | Presence + Convince
      resolution: >-
        The trigger lowers the shield, and the weapon is broken up. <leader> dares not dismiss <worker> now, for
        word is spreading among the stars that the Heron lives here. It will keep off most invaders for a century,
        and bring the odd assassin. The travellers can scotch the story or let it stand, and <worker> ought to be
        asked.
      aftermath: >-
        <worker> gets the speech out at last, and walks home with <performer>. Behind them a stranger steps out of
        the shadows, lays a large weapon on the ground, and backs away.

  - name: The wrong homecoming
    weight: 0.4
    theme: mistaken identity
    genres: [mystery, romance]
    villain: [lawkeeper, invader, schemer, not beast]
    methods: [searching, not controlling, not confining]
    clashes: [mine, monster, testing, study, hunting]
    setting: [writing, not transient]
    prefers: [not city, not moving, not vortex, not phones, not the home-front village, not the hospital station,
      not the robots' town, not the sound-effects satellite, not the last resort, not the last lit town,
      not the first harbour, not the summer pasture, not the castaways' town, not the comet riders, not the glass reef,
      not the cloud harbour, not the canal diggers]
    titles: [Home at Last, The Spare Place at Table, A Stranger at the Door]
    opening: >-
      <elder> throws both arms round one of you. "My own child, home after twenty years! And you've brought your
      family!" The neighbours agree very loudly, and pretend not to hear when asked why <sign>. An hour later
      <performer> arrives, travel-worn, with <elder>'s own nose, and says, "I'm home." <elder> says, "I have never seen
      you before," and shuts the door.
    cause: <villain are> <method>, in order <motive>.
    truth: >-
      Anyone whom no family claims is taken away. Minutes before the count closed, <elder> swore that the travellers
      were a long-lost child and family. The real child, <performer>, came too late to be added, and can be let in only
      by giving up a guest. If <performer.he> runs, <villain> will take somebody else. <performer> thinks that the door
      was shut because of an old quarrel.
    twists:
      - text: >-
          <performer> has a small daughter, whom <performer.he> calls Mouse. She came in with the luggage, and is
          hidden near <edge> until it is all right to meet the family. If she is found, the count is two over.
        hint: <performer> eats only half of anything, and has a very small shoe among <performer.his> things.
        staging: >-
          Tired of waiting, Mouse trots up behind the crowd, asking, "Is it all right yet?" A traveller must scoop her
          up before she is counted. The neighbours pass her from hand to hand, out of sight, and grow braver, which
          earns a reroll on any way out. Afterwards she climbs into <elder>'s lap, uninvited.
      - text: >-
          Months ago, pitying <elder>, <scholar> forged the loving message that has brought <performer> home. In
          remorse, <scholar.he> means to be the one who is taken, and leave three orphans.
        hint: <performer> came because of a loving message, and <elder> never sent one.
        staging: >-
          <scholar> stops the roll, and says, "I wrote that message. Take me instead." If the travellers speak against
          it, <scholar.he> backs any way out, which earns a reroll. If not, the roll goes on, and should all three tries
          fail, <scholar.he> is taken instead. Afterwards <performer> asks whether any of the message was true, and
          <elder> says, "All of it."
    deadline: >-
      The last roll is called <due>. <performer> is carried off for ever, along with eleven strangers who were caught
      earlier.
    ways:
      - <villain> will attend the roll call in person. When <performer> is left unclaimed, step forward and <weakness>.
      - >-
        Give your place to <performer>, and be taken instead. You will be locked up beside the records. Free the other
        prisoners and wreck the lot, and <villain> must go with nothing. Fail, and you are gone for ever.
      - >-
        Get every family to say that it left <performer> out of its oath. That voids the count, and <villain> must free
        everyone and go. The neighbours will dare it if <maker> leads, but <performer> once jilted <maker.him>.
    ties:
      goal: >-
        It is <pc> whom <elder> claims. "Twenty years," <elder.he> says, for the listeners. "What was so
        important?" <pc> can think of nothing but <goal>. Let the player defend it.
      bond: >-
        It is <pc> whom <elder> claims, and fusses over. That night <elder.he> asks whether anybody is really
        waiting for news of <pc>, and when <friend> last had any.
      memory: >-
        At supper <pc>, as the lost child, is asked for a tale of the old days. A true story (<memory>) will do, if the
        player can move it to <here>. The neighbours all claim to remember.
      thread: >-
        One of the strangers who have been taken had come here to ask about <thread>. He hid a message in the room
        where the travellers now sleep, with one fact that they lack.
    scheme:
      motive: to finish a survey, and be allowed home
      method: counting every household and weeding out strangers
      sign: every door bears a row of glowing dots, one for each person inside
      workings: >-
        A model of <here> glows in the dark, with a dot for everyone. One red dot is wandering about by itself, and a
        lens is turning to follow it. | The lens can be nudged to follow one of the <animals>, so that <performer> can
        be met unwatched. | Coordination + Technology | The dots fade from the doors, and all who were taken are given
        supper.
      weakness: produce an order which says that the survey is cancelled
      force: >-
        Four masked ushers serve <villain>. The head usher, Quire, says everything twice, the second time louder.
      way: <villain are> sick of this posting, and would welcome any excuse to go. At the roll call, <weakness>.
      roll: >-
        Running up with the forged order, out of breath. Quire reads it out twice, and <villain free> everyone and
        <~pack> with relief. On a failure the seal is sent to be checked, and the ushers seize the messenger. |
        Presence + Subterfuge
      means: Old orders lie in a bin <at edge>, and show the seal to copy. | Ingenuity + Subterfuge
    castings:
      - villain: Kerblam! Man
        method: counting people as goods
        weakness: address very far away
        force: >-
          Six Kerblam! Men, under Stock Controller Twelve, which tilts its head further with each refusal.
        cause: <villain are> <method>, in order <motive>. They are being very nice about it.
        workings: >-
          A machine here prints the striped labels. Beside it stand cartons the size of people, and a heap of bubble
          wrap that it would be unwise to pop. | Fed its own labels, the machine jams, and the stock-take loses a
          morning. | Ingenuity + Technology | The surplus is unpacked, and the labels come off with
          warm water.
        means: >-
          Longshanks points out <villain>'s work order, stuck to a crate outside the grating. It is for Warehouse 71,
          which is nine galaxies away: a smudge has made it look like 11, the code for this place. | Awareness +
          Technology
        way: A smudged work order sent <villain> to the wrong place. Produce the order, and <weakness>.
        roll: >-
          Rubbing the smudge off the work order, under the Controller's nose. It apologises, cancels the returns, and
          leads its team off to Warehouse 71. On a failure you are boxed up for defacing company property. | Ingenuity +
          Convince
      - villain: Assessor
        method: removing anyone who should not
        weakness: appeal to their masters
        force: >-
          Three Assessors, under Pell, who begins every sentence with "For the record".
        cause: <villain are> <method>, in order <motive>. It is a galactic census, and this place won't add up.
        workings: >-
          The file is here, as tall as a house, beside a reel of red thread for sealing beds that nobody is
          entitled to. The original query was about a missing spoon. | One page put back out of order holds up the
          Assessors for a day. | Coordination + Subterfuge | The threads fall slack, and those who were removed are put
          back, with a slip regretting the delay.
        means: >-
          An appeal can be lodged only at a roll call, by the person just left unclaimed, so the eleven have missed
          their chance. The words are in tiny print on a notice beside the grating: "I refer this to the Bench, and will
          wait." | Awareness + Knowledge
        way: <villain> must hear anyone whom they are about to take. Coach <performer> to <weakness>.
        roll: >-
          Prompting <performer> through the appeal, word for word. Pell must release everyone until the Bench replies,
          and the Assessors go away to wait for ever. On a failure a word is wrong, and the prompter is tied up in red
          thread. | Ingenuity + Knowledge
      - villain: Tallyman
        method: taking anyone unclaimed as payment
        weakness: count aloud
        force: >-
          Five Tallymen, under Old Reckoner Grice, who counts each word off on a finger.
        cause: >-
          <villain are> <method>, in order <motive>. The founders pledged "whatever we have no use for". Those who
          are claimed get a token.
        workings: >-
          The founders' bond hangs here, over a rack with a peg for each grey token. A clerk with too many fingers
          is putting a price on each prisoner's name. | Haggling over each valuation leaves him too flustered to
          check his sums. | Presence + Convince | The bond is torn across, and the children play games with the
          tokens.
        means: >-
          A copy of <villain>'s count is posted <at hall>. Checked door by door, it shows that <healer>, who was out
          on a call, has been counted in two households. | Awareness + Knowledge
        way: <villain> have counted <healer> twice. At the roll call, <weakness>.
        roll: >-
          Demanding a count aloud, and stopping Grice at the second <healer.bare>. The loan is void, and the Tallymen
          give back everyone and depart. On a failure he gabbles past the place, and has you seized for interrupting. |
          Awareness + Knowledge
    adventure:
      aim: to account for every living soul, and remove the remainder
      cast:
        elder: >-
          to save everybody, and to be forgiven for that door | Stubborn parent | Convince, Subterfuge,
          Intuition | Family
        performer: to hear one word of welcome
        maker: not to be hurt by the same person twice
        scholar: >-
          to get through the roll call without looking anyone in the eye | Frightened clerk | Knowledge, Intuition,
          Subterfuge | Family
        child: to stop being told to hush
      henchman:
        who: scholar
        text: >-
          Calls the roll for <villain>, and tests doubtful cases. Grew up with <performer>, and knows perfectly well
          who is who. Changes sides on being called by an old nickname, Inky, and will then lie or play for time.
      extras:
        Longshanks: >-
          A lodger who was only passing through, and whom nobody claimed. He wants to get home. | Unlucky wayfarer
          | Survival, Intuition, Convince | Home
      factions:
        The Vouchers: Say that they remember the travellers, and keep inventing childhood stories.
        The Careful: Led by <maker>. They think that one person is a small price for being left in peace.
      clock:
        - <performer> stops old friends, and reminds them of things. Nobody dares to remember.
        - <child> says aloud that the noses match. <scholar> has to make a note.
        - <elder> sets out to be taken in <performer>'s place, and the neighbours fetch <elder.him> back.
      prologue: >-
        Names are being called, and one by one people answer. At the end a lodger is left standing alone. "I'm
        only passing through," he says. "Does anyone claim this man?" asks a voice. <elder> looks at the ground.
        When <elder.he> looks up, there is only a pack, falling over.
      arrival:
        where: lodging
        text: >-
          The door has just shut on <performer>. <elder> goes back to serving <food> with shaking hands, and whispers,
          "I swore that you're mine, just before the books closed. Eat up." One traveller (the one with the spotlight,
          if any) must answer to the lost child's pet name, Dumpling, and the rest are that one's family. <villain pass>
          by outside, counting. <they know> people only as numbers, and can't tell one face from another.
      leads:
        - name: Out in the Cold
          where: edge
          pointer: <performer> is sleeping rough <at edge>.
          text: >-
            <performer> left after a bitter quarrel, believes that this is the punishment, and would like to hit
            whoever took <performer.his> place. Somebody left a blanket in the night, and an old toy. Won over,
            <performer.he> promises not to give them away, and says that <scholar> was a playmate, known as Inky.
          clue: <performer> has seen food for eleven being carried to <store>.
          test: Presence + Convince
        - name: Twenty Presents
          where: shrine
          pointer: <elder> goes to <shrine> every day, to be alone.
          text: >-
            <elder> explains the count, and how nobody spoke for a lodger called Longshanks. <elder.he> could not let
            that happen again. Hidden here is a knotted bracelet for each of the twenty years. <elder> asks the
            travellers to get them to <performer>, just as <scholar> walks in. If even one arrives, <performer>
            understands, and will do whatever the travellers ask.
          clue: <elder> has heard Longshanks's voice since, very faintly, <at store>.
          test: Awareness + Intuition
          rolls:
            - >-
              Explaining the presents to <scholar>. On a failure <scholar.he> takes all but one away as evidence.
              | Presence + Subterfuge
        - name: The One Who Waited
          where: workshop
          pointer: <maker> once loved <elder>'s child, and has not been to call.
          text: >-
            <maker> saw the real one go by, and has been breaking things ever since. <maker.he> says that one family
            which changed its story would simply be taken. If they all did, the count would be void, and there is no
            time for another. The neighbours would follow <maker>, who won't lift a finger without an apology.
          clue: <maker> was made to build twelve narrow stalls, and deliver them to <store>.
          test: Resolve + Convince
      herring:
        clue: <healer> says that <elder> has been muddling faces for a year.
        truth: <healer.he> is lying, so that <elder> will have an excuse if it all comes out.
      shortcuts:
        - >-
          Swapping places with <performer> at once. <villain> won't notice, and it wins <performer>'s trust. At the
          roll call that traveller stands alone, and is the one to be spoken for, locked up or claimed. <maker> still
          won't lead without <performer>'s apology.
        - >-
          Hiding somebody in <ship>, or leaving. The count has been made, so <villain> will take one person anyway, and
          <elder> will volunteer. On hearing that, <performer> refuses to stay hidden.
        - >-
          Taking a plea or proof straight to <villain>. It will be heard at the roll call, and <they bring> that
          forward. Move the clock on a step, and give a reroll in the finale.
      trouble:
        name: A Few Simple Questions
        where: hall
        text: >-
          <scholar>, whose three children are playing under the table, must test the claimed traveller in front of
          <villain>. Nobody has been told the questions. What was your first pet? How did you break your arm? Why did
          you leave? The answers must match <elder>'s: a beetle, falling off a ladder, and a quarrel about wanting to
          perform. The Vouchers mime from behind, and disagree. <child>, who has heard all <elder>'s stories, has it
          right, and keeps being hushed. <performer>, at the back, will mime the truth if the travellers have been kind.
        rolls:
          - >-
            Reading the mimes; let the player guess first. On a failure an answer is wrong, and must be explained
            away. | Awareness + Intuition
          - >-
            Explaining a wrong answer. On a failure <elder> swears to having misremembered, and the clock moves on a
            step. | Presence + Subterfuge
      revelation:
        name: The Remainder
        where: store
        text: >-
          A grating, too fine to pass a pin, looks into a sealed room. Eleven strangers stand in latched stalls, and a
          twelfth stall is empty. Beside them are the only records of the count, a web of lights, without which
          <villain> may take nobody. The door can't be forced, and will next be opened for the twelfth prisoner.
          <villain sift> the food, and <~pass> it through the solid wall. A bent pin would lift the latches, but
          prisoners are searched. Longshanks is nearest, and whispers what he has overheard about how to beat <villain>:
          <weakness>.
      cliffhanger: >-
        <performer> has followed them. <villain step> out of the dark, and <~count> the party. "One too many. Point to
        the stranger."
      escape:
        name: One Too Many
        where: store
        text: >-
          <villain> will ask three times, and <performer> is about to own up. If everyone points at somebody different,
          the question must be left for the roll call. The only <lamp> is within reach, and Longshanks will gladly
          start the prisoners shouting numbers, which spoils any count. Once outside, they are not followed.
        rolls:
          - >-
            Spoiling the count. On a failure they get away, but the clock moves on a step. | Ingenuity + Subterfuge
      counterstrike:
        name: Information Received
        where: workshop
        text: >-
          One of the Careful has informed. <villain arrive> while <performer> is working up to an apology, and <~stand>
          <performer.him> beside the claimed traveller. <maker> is ordered to say which is <elder>'s child. The truth
          would doom <elder>'s whole household for a false oath. A lie means disowning <performer> to <performer.his>
          face.
        rolls:
          - >-
            Steadying <maker>, who says, "My sweetheart would have said sorry." On a failure <maker.he> throws things
            until <villain withdraw>, and the clock moves on a step. | Presence + Convince
      finale:
        name: Roll Call
        where: square
        clues:
          - Longshanks has heard that the prisoners leave as soon as the last roll has been called <at square>.
          - <scholar> has been marking out a place for each household <at square>, and one spot apart.
          - Every family has been summoned to <square>.
        text: >-
          The families stand in their places, <elder> among the travellers, and <performer> stands alone. <villain
          preside>, while <scholar> calls the names as slowly as possible. <maker> is close enough to hear <performer>
          whisper. Then comes the question: "Does anyone claim this person?" It is asked three times, and the party has
          one try for each. The neighbours have hold of <elder>'s sleeves, in case <elder.he> steps forward. Whoever is
          left over is searched, and marched to the stalls <at store>.
        tactics: >-
          <villain keep> strictly to procedure, and must hear any objection. If losing, <they offer> to free the eleven
          in return for <performer>. Anyone who is seized goes free when a way out succeeds.
        rolls:
          - >-
            Holding the floor before <villain> for long enough to <weakness>. <they> must then free everyone and go.
            On a failure the speaker is seized, and somebody else must finish. | Resolve + Convince
          - >-
            Changing places with <performer>, and smuggling a pin into the twelfth stall. You lift every latch, and the
            prisoners tear down the web of lights. With no records, <villain> must free everyone and go. On a failure
            the pin is found, and a friend must slip you another on the march. | Coordination + Subterfuge
          - >-
            Getting an apology out of <performer>. <maker> shouts "Mine! I miscounted!", and so does every family. The
            count is void, and <villain free> the prisoners and <~go>. On a failure the two quarrel, before everyone. |
            Presence + Intuition
      resolution: >-
        The stalls are empty. <performer> understands why the door was shut, but it was shut, and the old quarrel was
        never settled. <performer.he> asks for passage in <ship>. The travellers might first try to get two proud
        people to the same meal.
      aftermath: >-
        <elder> goes on calling the traveller by the wrong name, on purpose, and packs <food> for the journey.
        "Don't leave it twenty years."
