plots:
  - name: Nothing to see
    theme: intrigue
    genres: [comedy, hard-boiled]
    villain: [any, not peaceful, not giant, not parasite, not warrior, not lawkeeper]
    methods: [not overt, not passing, not looping, not abducting, not confining, not meddling]
    clashes: [kill, death, luring, tide, flood, spreading, statue, rich, ruler, throne]
    any-scheme: true
    weight: 2
    prefers: [not present]
    tags: [harm to children]
    titles: [Lovely Weather, The Tidiers, Everything Is Perfectly All Right]
    opening: >-
      The Arbiter is coming, to judge whether the place is well run, or should be handed over to <rivals>, who would
      turn everybody out. So everything is lovely. <leader> has hired six Tidiers to keep it so, who sprint about with
      screens, brooms and a portable bush. There is one subject that it is an offence to mention, and people call it
      "the weather". <child>, whom nobody would arrest, tells the travellers what the weather is: <sign>. A
      whistle blows. Somebody is putting a screen round them.
    cause: <villain are> <method>, in order <motive>.
    truth: >-
      The Tidiers cover every trace within minutes, so nobody knows how far it has gone, and those who have suffered
      keep smiling for the neighbours' sake. <worker> leads the Tidiers, and keeps a secret tally in knots, since
      nothing may be written down. Read as a map, it would show where the trouble comes from, and where it will go next.
      <trader>, who is arranging the visit, is in the pay of <rivals>, who once had the same trouble and know the
      remedy. <trader> has copied the tally, and means to walk the Arbiter straight into <villain>.
    twists:
      - text: >-
          The Arbiter came a week ago, dressed as a pedlar, and was arrested for asking what the weather was. The grand
          figure on the way is her servant. However the trouble is ended, somebody must also own up to her.
        hint: A pedlar who is locked up <at store> has very soft hands, and remembers the name of every prisoner.
        staging: >-
          The pedlar walks up, having let herself out, and the figure in the robes bows to her. She has heard every
          prisoner's story, and needs no proof. She asks each traveller whether these people deserve another chance.
          One honest answer earns a reroll, and one more lie loses her goodwill until <leader> apologises.
      - text: >-
          <leader> is hiding the first case of all, at home, and made the law because <leader.he> can't bear to hear it
          spoken of.
        hint: One screen is missing from the Tidiers' stock, and <leader> has splinters in both hands.
        staging: >-
          <leader> stops halfway through a remark on how well everybody looks, and can't go on. If anybody asks gently
          about home, <leader.he> says the forbidden words aloud. The law is dead from that moment, everyone starts
          talking, and their help earns one reroll.
    deadline: >-
      The Arbiter's tour is <due>, and is led into the worst of it. The place is found to have lied, and is handed to
      <rivals>. While families are being turned out of doors, nobody hinders <villain>, who <~go> on <method>.
    ways:
      - Learn the remedy from <trader>, and use the tally to lie in wait behind the Tidiers' screens. Then <weakness>.
      - >-
        Set the Tidiers to run ahead of the trouble, and not behind it. With the tally they can hide whatever <villain
        want> next, until <they give> the place up as a bad job.
      - >-
        Have <leader> show the Arbiter everything before <trader> can. The Arbiter forgives those who ask for help, and
        calls in all the neighbours to stand watch until <villain are> hounded out.
    ties:
      goal: >-
        <pc> has made no secret of <goal>. <trader> says that the Arbiter knows everyone and could help. A private
        audience can be arranged, if <pc> will just stop asking about the weather.
      bond: >-
        <pc> meets an old couple who have both suffered from the trouble, and have each kept it from the other. Ask
        the player what <pc> and <friend> never mention, and what they call it instead.
      memory: >-
        <pc> is overheard telling a story (<memory>), and is charged with unloveliness. The case will be dropped if
        <pc> tells it again in public, with everything turning out nicely. What has to be left out?
      thread: >-
        The Tidiers hide anything odd, to be on the safe side. Among the sweepings <at store> is something that has
        nothing to do with the weather, and everything to do with <thread>.
    adventure:
      aim: to carry on from one spot to the next, while other people obligingly clear up
      cast:
        leader: to get through one visit without anybody saying anything
        worker: >-
          to be told by somebody that it is all right to stop | Exhausted chief Tidier | Subterfuge (Concealment),
          Athletics, Craft | Duty
        trader: >-
          to be running the place by next week | Helpful traitor | Convince (Flattery), Subterfuge, Knowledge |
          Ambition
        healer: to be allowed to ask people what is the matter
        child: to say it as often as possible, while it is still legal
      extras:
        The Arbiter: >-
          A small, dry woman, whose rulings all the neighbours accept. She has never seen a place with nothing wrong,
          and hates only being lied to. | Shrewd judge | Intuition (Lies), Convince, Knowledge | Truth
        A Tidier: >-
          One of six, with a whistle. Can hide anything in a count of twenty. | Breathless scene shifter | Athletics
          (Running), Subterfuge, Craft | Neatness
      henchman:
        who: trader
        text: >-
          Has no dealings with <villain>, but needs <them> left alone until the tour. <rivals> have promised
          <trader.him> the running of the place. Gives up if shown that they have promised it to two other people, as
          their messenger, who lurks <at edge>, will admit.
      factions:
        The Smilers: Would put up with anything rather than be ruled by <rivals>, and report their neighbours sadly.
        The Mentioners: Meet round <healer> to say it in whispers, and think that there may be as many as forty cases.
      clock:
        - The Tidiers can't keep up, and start making people stand in front of things.
        - Sighing is made an offence. <healer> is arrested, and <store> is now too full to sit down in.
        - The Arbiter's party camps just beyond <edge>. <trader> goes out to agree the route of the tour.
      prologue: >-
        Dawn. Somebody cries out. A whistle blows, and six figures run up with a screen. There is a noise of sweeping.
        When the screen is taken away, a family is standing in a row, smiling, beside a bush. "Lovely weather," says
        the father. The last figure to leave stops, and ties a knot in a cord.
      arrival:
        where: square
        text: >-
          The penalty for saying what the weather is, or for listening, is to be shut up <at store> until the visit is
          over. But <leader> hurries up, takes the travellers for <cover>, and lets them off. Behind the screen, without
          once naming it, <leader.he> asks whether they could do something about the weather, quietly. They may go
          anywhere, but a traveller who is heard speaking plainly gets one night in the lock-up. No outside help may be
          sent for, as <rivals> would hear of it, and the Arbiter gives no audiences before the day. <trader>, who is
          arranging the visit, brings refreshments, and asks what they plan to do first.
      leads:
        - name: A Shift with the Tidiers
          where: lodging
          pointer: The Tidiers are short of sleep, and <worker> will take on anyone who can run.
          text: >-
            The whistle goes before breakfast, and behind the screen it is just as <child> said: <sign>. A woman is
            sitting on the ground in her nightclothes, saying that she expects it will brighten up later. She is dusted,
            stood up and given a smile to practise. The Tidiers always arrive too late to see the cause. After each case
            <worker> turns away and knots something. Given a kind word, <worker.he> spreads it out: a net, with a strand
            for each path in the place, and two hundred knots. <leader> has asked not to be told. Somebody borrowed the
            net two nights ago, while <worker.he> slept.
          rolls:
            - >-
              Keeping up for a shift. On a failure a screen falls over in public, and the traveller is sacked and must
              sneak a look at the net. | Coordination + Athletics
          clue: The knots all spread out from one spot, which <worker> has never dared to inspect. It is <depths>.
          test: Ingenuity + Science
        - name: The People Who Mentioned It
          where: store
          pointer: Thirty people have been locked up <at store>, and <healer> needs help to carry in their dinner.
          text: >-
            The prisoners sit among everything that the Tidiers have swept up. It is the only place where one can talk
            freely, and nobody is in a hurry to leave. A man who has cried for two days had thought that his was the
            only bad case. Five of them saw the cause, by night, and their stories agree: <villain are> <method>. None
            knows why, or what would stop it. All five went privately to <trader>, as a person of sense, and were
            arrested within the hour.
          clue: All five saw <villain> going towards <depths>.
          test: Presence + Intuition
        - name: The Rehearsal
          where: hall
          pointer: <trader> is rehearsing the tour <at hall>, and needs somebody to play the Arbiter.
          text: >-
            A traveller is put in a blanket, and shown a happy family, a typical meal and a spontaneous dance.
            <trader> has thought of everything, but won't say where the tour ends, as it is a surprise. A search of
            <trader.his> things turns up a knotted net, copied from the Tidiers' tally, and a great deal of <money> in
            the wrappings used by <rivals>. <leader> will hear nothing against such a helpful person.
          rolls:
            - >-
              Searching while the dance goes on. On a failure it is all found, but <trader> sees, and has a Tidier
              follow the travellers with a bush. | Coordination + Subterfuge
          clue: A bead is tied into the copied net, at the spot that stands for <depths>.
          test: Awareness + Knowledge
      herring:
        clue: <healer> has been seen pulling down screens at night, and is thought to want the visit to fail.
        truth: <healer> is only trying to get at the people behind them, and always puts the screens back.
      shortcuts:
        - >-
          Going straight to the Arbiter. Her party turns them away until the day. If they find her even so, she says
          that anyone can inform on a neighbour. She wants to hear it from <leader>, in public. She will wait one stop
          longer for that in the finale.
        - >-
          Exposing <trader>. Faced with both the copied net and the pay, <leader> believes it, but dare not arrest the
          organiser just before the visit. <trader> buys silence with the remedy, and where to use it, but the route has
          been sent ahead. Go to the finale, with a reroll.
        - >-
          Shouting the truth, or pulling down the screens. Everybody knows already, and is more afraid of <rivals>. The
          Smilers sadly report it, and the travellers spend a night <at store>. Play the scene with the prisoners, who
          will afterwards do anything for them.
      workings: >-
        Here is a patch that the Tidiers have missed. An old man has been standing in front of it since yesterday with
        his coat held open, and asks whether he might sit down now. Over his shoulder, <villain are> still at work. | It
        can be kept from the Tidiers, as evidence, by making it look as if it has been tidied already. | Ingenuity +
        Subterfuge | There are no new cases. The screens come down, and people see for the first time how many of their
        neighbours were behind one.
      means: >-
        <rivals> gave <trader> a bundle, so that <trader.he> could play the rescuer once the verdict was in. It is under
        <trader.his> bed <at lodging>, and holds the very things that they used last year, with a script in which the
        heroic parts are underlined. The Tidiers will carry, the prisoners will play any part, and anything slow can be
        begun early and finished on the day. | Coordination + Subterfuge
      trouble:
        name: Tidied Away
        where: workshop
        text: >-
          <child> has been chanting the forbidden words in public, and somebody has told the Tidiers that children count
          after all. They have popped <child.him> into a basket, and stacked it <at workshop> under a pile of broken
          screens. As the travellers pass they hear the chant, muffled but still going. The stack is twice head high and
          starting to slide. To shout for help would be to admit that something is wrong, and the bystanders only smile
          harder.
        rolls:
          - >-
            Holding up the stack while the basket is dragged out. On a failure <child> is saved, but the holder is
            buried and badly bruised. | Strength + Athletics
          - >-
            Getting the bystanders to help, using only cheerful words. On a failure they help, and then report the
            speaker, who spends a night locked up. | Ingenuity + Convince
      revelation:
        name: Behind the Last Screen
        where: depths
        text: >-
          From cover the travellers see <villain>, resting between one outing and the next. Then <trader> comes softly
          by with a messenger from <rivals>, pacing out where the Arbiter will stand. The messenger's people had the
          same trouble last year, drove it this way, and hushed it up. They even learned what it was all for: <motive>.
          <trader> is made to repeat the remedy, which is not to be used until after the verdict: <weakness>. There is
          no getting near enough today without screens, and people to carry them.
      cliffhanger: >-
        <trader> stops, looks straight at the travellers' hiding place, and blows a whistle. Six Tidiers wall up the
        way out in a count of twenty. In the dark behind the travellers, the whistle has roused <villain>.
      escape:
        name: A Very Neat Job
        where: depths
        text: >-
          The wall is made of screens, lashed together and wedged from outside. <trader> and the messenger have gone,
          but <worker> is just outside, tying a knot, and has been told that nobody is inside. <villain are> a minute
          away, and coming to see. One spare screen and the bush have been left on this side.
        rolls:
          - >-
            Hiding behind the spare screen until <villain lose> interest, and then unpicking the wall. On a failure
            the travellers have to burst through it, and one is hurt. | Coordination + Subterfuge
          - >-
            Persuading <worker> to admit that <worker.he> can hear them. On a failure <worker.he> only loosens a wedge
            and walks off, and they must leave something behind to squeeze out. | Presence + Convince
      counterstrike:
        name: Destroying the Evidence
        where: hall
        text: >-
          <trader> tells <leader> that the Tidiers have been keeping a record, and that the Arbiter might find it.
          <worker> is marched in, and ordered to put the net on a fire with <worker.his> own hands. That will leave
          <trader> with the only copy. <leader> has never seen it, and is trying hard not to look. There is plenty of
          cord about, left over from the decorations.
        rolls:
          - >-
            Switching the net for a tangle of cord. On a failure half is burnt, and the travellers lose so much time
            that the finale begins with the tour one stop nearer. | Coordination + Subterfuge
          - >-
            Making <leader> count the knots. On a failure <leader.he> stops at thirty and leaves the room, and won't
            own up to anything until the tour has reached its last stop. | Resolve + Convince
      finale:
        name: The Tour
        where: depths
        clues:
          - The newest signs show that <villain> will be <at depths> at the very hour of the tour.
          - <trader> has ordered that no screens are to be put up <at depths> on the day of the tour.
          - <trader> has paced out a spot <at depths> for the Arbiter to stand on.
        text: >-
          The Arbiter's party is three stops away: the happy family, the typical meal and the dance. <trader> is
          leading, <leader> is smiling like a skull, and three of <rivals> have come along to be shocked. Here, at the
          last stop, <villain are> about to come out, at the very spot where the Arbiter is to stand. <worker> and the
          Tidiers were told to keep away, but are hovering with their screens, and will obey anyone who sounds sure.
          Each failed roll brings the tour one stop nearer.
        tactics: >-
          <villain go> for the next spot on the tally, and <~turn> on anyone who is seen to be in the way. Being used
          to screens, <they take> no notice of those. <trader> hurries the tour along, and on arriving kicks over the
          nearest screen. Once the Arbiter has seen for herself, only a full confession will save the verdict.
        rolls:
          - >-
            Creeping up behind the screens, near enough to use the weakness. On a failure a screen topples, and its
            bearer must be pulled clear before the next try. | Coordination + Subterfuge
          - >-
            Calling the Tidiers' moves from the tally, so that <villain find> nothing at spot after spot, and
            <~leave>. On a failure one is missed, and a traveller must stand in front of it. | Ingenuity + Survival
          - >-
            Bringing <leader> to tell the Arbiter everything, who sends for two hundred watchers to hound <villain> out,
            and gives <rivals> the first night's watch. On a failure <leader.he> says "weather", and <child> must be
            fetched to translate. | Presence + Convince
      resolution: >-
        The Arbiter is inclined to leave <locals> to themselves, and asks the travellers in private whether there is
        anything else that she should know. They could ruin <leader>, who locked up thirty neighbours, or <trader>, or
        <rivals>, who passed the trouble on. All of them are watching, and smiling.
      aftermath: >-
        The weather turns foul. Nobody knows how to bring the subject up. When the travellers reach <ship>, it takes
        them some time to find it behind the bush.
