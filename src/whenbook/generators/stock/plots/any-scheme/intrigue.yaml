plots:
  - name: Nothing to see
    theme: intrigue
    genres: [comedy, hard-boiled]
    villain: [any, not peaceful, not giant, not parasite, not warrior, not lawkeeper]
    methods: [not overt, not passing, not looping, not abducting, not confining, not meddling]
    clashes: [kill, death, massacre, tide, flood, statue, rich, ruler, throne, clinic, cured, bridge, half the]
    any-scheme: true
    weight: 2
    prefers: [not present]
    tags: [harm to children]
    titles: [Lovely Weather, The Tidiers, Everything Is Perfectly All Right]
    opening: >-
      A trust owns every house here, and the leases are up. If the Trustee finds anything amiss on her visit, she will
      sell to a syndicate that wants everybody out. So everything is lovely. <leader> has six Tidiers to keep it so, who
      sprint about with screens and a portable bush. There is one subject that nobody may mention, and people call it
      "the weather". <child> tells you that the least of it is that <sign>, and that the man in the lampshade is
      somebody's dad. A whistle blows. Somebody is putting a screen round you.
    cause: <villain are> <method>, in order <motive>.
    truth: >-
      Whoever blunders into the work is left in a cold trance, and the Tidiers disguise each one as furniture. <worker>,
      who leads them, keeps a secret tally in knots. Read as a map, it shows where <villain> will be on the day.
      <trader>, who is arranging the visit, is in the syndicate's pay. <trader.he> has copied the tally, spied out a
      remedy and kept it quiet, and means to walk the Trustee straight into the worst of it.
    twists:
      - text: >-
          The Trustee came a week ago, dressed as a pedlar, and was shut away for asking about the weather. The grand
          figure who takes the tour is her secretary, but she will be watching.
        hint: A pedlar on the Sandwich Committee has very soft hands, and remembers the name of every prisoner.
        staging: >-
          The pedlar walks up, having let herself out, and the grand figure hands her the leases. She has heard every
          prisoner's story, and needs no proof. She asks each traveller whether these people deserve another chance.
          One honest answer earns a reroll, and one more lie loses her goodwill until <leader> apologises.
      - text: >-
          The first to fall into a trance was <leader>'s own sister. She is behind a screen at home, and <leader.he>
          made the rule because <leader.he> can't bear to hear it spoken of.
        hint: One screen is missing from the Tidiers' stock, and <leader> has splinters in both hands.
        staging: >-
          <leader> stops halfway through a remark on how well everybody looks, and can't go on. If anybody asks gently
          about home, <leader.he> says the forbidden words aloud. The rule is dead from that moment, everyone starts
          talking, and their help earns one reroll.
    deadline: >-
      The Trustee's tour is <due>, and is led into the worst of it. She sells up, and every family is turned out. Nobody
      is left to hinder <villain>, and the sleepers never wake.
    ways:
      - Learn the remedy from <trader>, and use the tally to lie in wait behind the Tidiers' screens. Then <weakness>.
      - >-
        Turn the Tidiers on <villain>. With the tally they can keep one move ahead, and screen off everything in sight,
        until <they give> the place up as a bad job.
      - >-
        Have <leader> show the Trustee everything before <trader> can. She forgives those who ask for help, and has
        friends in a quiet department, who will take <villain> away.
    ties:
      goal: >-
        <pc> has made no secret of <goal>. <trader> says that the Trustee knows everyone and could help. A private
        audience can be arranged, if <pc> will just stop asking about the weather.
      bond: >-
        <pc> meets an old couple who have both suffered from the trouble, and have each kept it from the other. Ask
        the player what <pc> and <friend> never mention, and what they call it instead.
      memory: >-
        <pc> is overheard telling a story (<memory>), and is reported for unloveliness. It will be overlooked if
        <pc> tells it again in public, with everything turning out nicely. What has to be left out?
      thread: >-
        The Tidiers hide anything odd, to be on the safe side. Among the sweepings <at store> is something that has
        nothing to do with the weather, and everything to do with <thread>.
    adventure:
      aim: to carry on with the work, while other people obligingly clear up
      cast:
        leader: to get through one visit without anybody saying anything
        worker: >-
          to be told by somebody that it is all right to stop | Exhausted chief Tidier | Subterfuge (Concealment),
          Athletics, Craft | Duty
        trader: >-
          to be running the place by next week | Helpful traitor | Convince (Flattery), Subterfuge, Knowledge |
          Ambition
        healer: to be allowed to ask people what is the matter
        child: to say it as often as possible, while children still don't count
      extras:
        The Trustee: >-
          A small, dry woman, who holds every lease in the place. She has never seen a place with nothing wrong,
          and hates only being lied to. | Shrewd judge | Intuition (Lies), Convince, Knowledge | Truth
        A Tidier: >-
          One of six, with a whistle. Can hide anything in a count of twenty. | Breathless scene shifter | Athletics
          (Running), Subterfuge, Craft | Neatness
      henchman:
        who: trader
        text: >-
          Has no dealings with <villain>, but needs <them> left alone until the tour. The syndicate has promised
          <trader.him> the running of the place. Gives up if shown that it has promised the same to two other people, as
          its agent, who lurks <at edge>, will admit.
      factions:
        The Smilers: Would put up with anything rather than lose their homes, and report their neighbours sadly.
        The Mentioners: Meet round <healer> to say it in whispers, and think that there may be as many as twenty cases.
      clock:
        - The Tidiers can't keep up, and start making people stand in front of things.
        - Sighing is forbidden. <healer> is put on the Committee, and <store> is now too full to sit down in.
        - The Trustee's party puts up just beyond <edge>. <trader> goes out to agree the route of the tour.
      prologue: >-
        Dawn. Somebody cries out. A whistle blows, and six figures run up with a screen. There is a noise of sweeping.
        When the screen is taken away, a family is standing in a row, smiling, beside a hatstand that is wearing
        Grandmother's slippers. "Lovely weather," says the father. The last figure to leave stops, and ties a knot in a
        cord.
      arrival:
        where: square
        text: >-
          Anyone who mentions the weather, or listens, is put on the Sandwich Committee, which meets <at store> behind a
          locked door until the visit is over. The whole town voted for this. But <leader> hurries up, takes the
          travellers for <cover>, and lets them off. Behind the screen, without once naming it, <leader.he> asks whether
          they could do something about the weather, quietly. They may go anywhere, but a traveller who is heard
          speaking plainly gets one night on the Committee. No outside help may be sent for, as the syndicate would hear
          of it, and the Trustee gives no audiences before the day. <trader>, who is arranging the visit, brings
          refreshments, and asks what they plan to do first.
      leads:
        - name: A Shift with the Tidiers
          where: lodging
          pointer: The Tidiers are short of sleep, and <worker> will take on anyone who can run.
          text: >-
            The whistle goes before breakfast. A woman is standing in the street with a shopping basket, ice cold and
            staring, but breathing. She is dusted, wheeled indoors and given a fern to hold. Her husband expects that it
            will brighten up later. The Tidiers always arrive too late to see the cause. After each case <worker> turns
            away and knots something. Given a kind word, <worker.he> spreads it out: a net, with a strand for each path
            in the place, and sixty knots, one where each sleeper was found. <leader> has asked not to be told. Somebody
            borrowed the net two nights ago, while <worker.he> slept.
          rolls:
            - >-
              Keeping up for a shift. On a failure a screen falls over in public, and the traveller is sacked and must
              sneak a look at the net. | Coordination + Athletics
          clue: The knots are closing in on one spot, which <worker> has never dared to inspect. It is <depths>.
          test: Ingenuity + Science
        - name: The People Who Mentioned It
          where: store
          pointer: The Sandwich Committee has thirty members <at store>, and <healer> needs help to carry in the bread.
          text: >-
            The prisoners sit buttering, among the sleepers for whom there was no room at home. It is the only place
            where one can talk freely, and nobody is in a hurry to leave. A man who has cried for two days had thought
            that his wife was the only case. Five of them saw the cause from a safe distance, and their stories agree:
            <villain are> <method>. None knows why, or what would stop it. All five went privately to <trader>, as a
            person of sense, and were on the Committee within the hour.
          clue: All five saw <villain> going towards <depths>.
          test: Presence + Intuition
        - name: The Rehearsal
          where: hall
          pointer: <trader> is rehearsing the tour <at hall>, and needs somebody to play the Trustee.
          text: >-
            A traveller is put in a blanket, and shown a happy family, a typical meal and a spontaneous dance. <trader>
            has thought of everything, but won't say where the tour ends, as it is a surprise. A search of <trader.his>
            things turns up a knotted net, copied from the Tidiers' tally, and a handsome receipt from the syndicate.
            <leader> will hear nothing against such a helpful person.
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
          Going straight to the Trustee. Her party turns them away until the day. If they find her even so, she says
          that anyone can inform on a neighbour. She wants to hear it from <leader>, in public. She will wait one stop
          longer for that in the finale.
        - >-
          Exposing <trader>. Faced with both the copied net and the pay, <leader> believes it, but dare not sack the
          organiser just before the visit. <trader> buys silence with the remedy, and where to use it, but the route has
          been sent ahead. Go to the finale, with a reroll.
        - >-
          Shouting the truth, or pulling down the screens. Everybody knows already, and is more afraid of the syndicate.
          The Smilers sadly report it, and the travellers spend a night <at store>. Play the scene with the prisoners,
          who will afterwards do anything for them.
      workings: >-
        The Tidiers have missed this spot. An old man is standing in front of it with his coat held open, and asks
        whether he might sit down now. Over his shoulder the travellers can see <villain>. A hush is falling, and there
        is frost on his ears. | He can be got clear, if something else is put up to hide the view. | Ingenuity +
        Subterfuge | The sleepers wake, and ask why they are holding ferns. The screens come down, and people see for
        the first time how many of their neighbours were behind one.
      means: >-
        <trader> means to play the rescuer once the sale is signed, and has written it all out, with the heroic parts
        underlined. The script is under <trader.his> bed, with anything else that it calls for. The Tidiers will fetch
        and carry, and the prisoners will play any part. | Coordination + Subterfuge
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
            speaker, who spends a night on the Committee. | Ingenuity + Convince
      revelation:
        name: Behind the Last Screen
        where: depths
        text: >-
          From cover the travellers see <villain>, and three sleepers whom nobody has tidied. Then <trader> comes softly
          by with the syndicate's agent, pacing out where the Trustee will stand. <trader> has spent days here with a
          spyglass, and boasts of having worked out what it is all for: <motive>. The agent asks how the syndicate is to
          be rid of its new tenants. <trader> has seen what makes <them> falter, and will see to it after the sale:
          <weakness>. There is no getting near enough today without screens, and people to carry them.
      cliffhanger: >-
        <trader> stops, looks straight at the travellers' hiding place, and blows a whistle. Six Tidiers wall up the
        way out in a count of twenty. In the dark behind the travellers, the whistle has roused <villain>.
      escape:
        name: A Very Neat Job
        where: depths
        text: >-
          The wall is made of screens, lashed together and wedged from outside. <trader> and the agent have gone,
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
          <trader> tells <leader> that the Tidiers have been keeping a record, and that the Trustee might find it.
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
          - <trader> has paced out a spot <at depths> for the Trustee to stand on.
        text: >-
          The Trustee's party is three stops away: the happy family, the typical meal and the dance. <trader> is
          leading, <leader> is smiling like a skull, and the syndicate's agent has come along to be shocked. Here, at
          the last stop, <villain are> about to come out, at the very spot where the Trustee is to stand. <worker> and
          the Tidiers were told to keep away, but are hovering with their screens, and will obey anyone who sounds sure.
          Each failed roll brings the tour one stop nearer.
        tactics: >-
          <villain carry> on with the work, and <~turn> on anyone who is seen to be in the way. Being used
          to screens, <they take> no notice of those. <trader> hurries the tour along, and on arriving kicks over the
          nearest screen. Once the Trustee has seen for herself, only a full confession will save the leases.
        rolls:
          - >-
            Creeping up behind the screens, near enough to use the weakness. On a failure a screen topples, and its
            bearer must be pulled clear before the next try. | Coordination + Subterfuge
          - >-
            Calling the Tidiers' moves from the tally, so that <villain meet> a blank screen at every turn, and
            <~leave>. On a failure there is a gap, and a traveller must stand in it. | Ingenuity + Survival
          - >-
            Bringing <leader> to tell the Trustee everything, who sends one short message. Within the hour some quiet
            people come and take <villain> away. On a failure <leader.he> says "weather", and <child> must be fetched to
            translate. | Presence + Convince
      resolution: >-
        The Trustee is inclined to renew the leases, and asks the travellers in private whether there is anything else
        that she should know. They could ruin <leader>, who locked up thirty neighbours, or <trader>, who sat on the
        remedy. Both are watching, and smiling.
      aftermath: >-
        The weather turns foul. Nobody knows how to bring the subject up. When the travellers reach <ship>, it takes
        them some time to find it behind the bush.
