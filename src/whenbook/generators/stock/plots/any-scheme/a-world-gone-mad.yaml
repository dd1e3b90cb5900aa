plots:
  - name: The friends
    theme: a world gone mad
    genres: [horror, mystery]
    tags: [loneliness]
    any-scheme: true
    weight: 3
    villain: [any, not peaceful, not giant, not warrior, not lawkeeper, not beast, not parasite, not tiny]
    methods: [not overt, not looping, not passing]
    clashes: [hurt, safe, protect, fugitive, tomorrow, catastrophe]
    titles: [The Friends, Yellow Ribbons, Room for One More]
    opening: >-
      There is trouble here, and the least of it is that <sign>. The odd thing is that some forty people are delighted.
      They wear yellow ribbons, call themselves the Friends, and have never looked so well. Whenever somebody tries to
      look into the matter, there they are, arm in arm across the way, offering cake. <guard> wants you to join them,
      and find out what hold the thing has over them. "They won't have me," <guard.he> says. "They say that I have
      people already."
    cause: <villain are> <method>, in order <motive>.
    truth: >-
      There is no hold. The Friends are simply the people who used to eat alone. <elder> stumbled on the work, was asked
      to keep watch, and had not been asked to do anything for years. Now there is a rota, and a supper afterwards. They
      take care not to see any harm. But <villain have> found a short cut: a ring of forty chairs, which turns willing
      sitters into raw power. The Friends have been told that it is a treat.
    twists:
      - text: >-
          <elder> knows what the treat is. <elder.he> thinks that the others would choose it too, sooner than go back to
          their empty rooms, and has not asked them.
        hint: <elder> has found a home for the cat, and has put nothing on the rota for next week.
        staging: >-
          Somebody asks what time they will be home, and <elder> can't answer. If pressed, <elder.he> tells them. The
          shock earns one reroll.
      - text: >-
          One secret Friend is Frances, <guard>'s grown-up daughter, who wears the ribbon under a coat. They share a
          house, and <guard> has not noticed anything for years.
        hint: There is a yellow thread on <guard>'s sleeve, and it came from the coat hooks at home.
        staging: >-
          The last Friend in the line puts back a hood, and <guard> makes a noise like a hurt dog. If helped to say the
          right thing, <guard.he> breaks the line, which earns one reroll.
    deadline: >-
      The Friends go to their treat <due>, in their best clothes, and none comes back. Their lives give <villain> the
      power to finish the work in a night. The neighbours say that they had always meant to call.
    ways:
      - >-
        Be lonely enough to be let in, and get on the rota for the treat. That brings you face to face with <villain>.
        Then <weakness>.
      - >-
        Get <villain> to say, in the Friends' hearing, what the treat is. Then ask <them> to name a single Friend. Once
        undeceived, the Friends know just how to wreck the work.
      - >-
        Find one neighbour to ask each Friend to supper on the night, and to mean it. Left empty, the chairs drain
        <villain> instead, and the scheme is over.
    ties:
      goal: >-
        To join the Friends, <pc> must say what nobody else takes seriously. If it is <goal>, forty people listen, and
        ask good questions. It is very pleasant.
      bond: >-
        The Friends ask when <pc> last heard from <friend>, and who got in touch first. They are only being kind. Ask
        the player for the true answer.
      memory: >-
        Each new Friend tells of the time when they were most alone. <pc>'s story (<memory>) is heard in perfect
        silence, and one Friend will do anything for <pc> afterwards.
      thread: >-
        Nobody notices the Friends, so they notice everything. One of them has seen something that bears on <thread>,
        and has never been asked.
    adventure:
      aim: to keep forty helpers happy until they are needed
      cast:
        elder: never to eat alone again
        guard: to arrest somebody, and have it all make sense
        scholar: to be told that the doubts are silly
        trader: to have back a good customer, whose name escapes <trader.him>
        child: to know why nobody visits the people at the end of the street
      extras:
        Frances: >-
          <guard>'s grown-up daughter, who keeps house and says "It doesn't matter". Wants to be asked about her day.
      henchman:
        who: performer
        text: >-
          Leads the Friends' singing, and sniffs out spies. Has not had an audience for ten years. Changes sides if
          anybody outside the Friends asks for a song.
      factions:
        The Friends: Forty gentle people, who will block a road but never strike a blow.
        The Neighbours: Mean no harm, are very busy, and had always meant to call.
      clock:
        - Somebody throws a brick at the Friends' supper, which draws them closer.
        - The Friends pay their bills and return what they have borrowed.
        - The Friends have their hair cut, and air their best clothes.
      prologue: >-
        <elder> lays one place at the table, looks at it, and goes for a walk instead. In the dark there is something
        that nobody was meant to see. <elder.he> waits for the end. But it only asks, "Will you keep watch?" <elder>
        stands up a little straighter. "Me?"
      arrival:
        where: square
        text: >-
          <guard> takes the travellers for <cover>, and tries to show them the latest trouble. A row of Friends is in
          the way, with a seed cake. Tests show no drug or spell on them. Nobody in the crowd can recall when they last
          visited one. <elder> looks the travellers over, picks the one who is standing furthest from the rest, and
          offers a ribbon.
      leads:
        - name: Supper
          where: store
          pointer: The Friends have supper together every night, and there is room for one more.
          text: >-
            It is a lovely evening. Everybody's birthday is on a chart, and everybody is asked how their day was.
            <performer> asks each newcomer who would miss them. Then the rota is read: lookouts, carriers, people to
            stand in the way. They call <villain> the Company, and say that it will all turn out for the best, though no
            two agree how.
          rolls:
            - >-
              Satisfying <performer>, with something true. On a failure the traveller may stay, but is watched. |
              Presence + Intuition
          clue: The inner circle reports to the Company at midnight, <at depths>.
          test: Awareness + Subterfuge
        - name: The End of the Street
          where: lodging
          pointer: <child> delivers to all the Friends' homes, and knows what they have in common.
          text: >-
            Each Friend has one chair, and one cup. A diary says "Spoke to nobody" for ninety days, and then
            bursts into plans. <trader>, who lives next door, is shocked, and would gladly have had the poor soul round.
            So would most people, if it were put to them. <child> can supply all forty names.
          clue: The diary's last page says, "My turn to carry the lamp to <depths>!"
          test: Awareness + Knowledge
        - name: A Doubt
          where: shrine
          pointer: <scholar> wears the ribbon, but has been seen crying.
          text: >-
            <scholar> keeps the rota, and saw old Mr Abney try one of the chairs for size. He was in it for three
            seconds, and his hair came out white. <scholar> says that there must be a good reason. Something else is
            odd. The Company has asked for everybody's weight, and has ordered no food for the treat. <scholar> begs the
            travellers not to spoil things.
          clue: <scholar> can lend them ribbons, and the password for the midnight meeting <at depths>.
          test: Presence + Convince
      herring:
        clue: Everybody who eats the Friends' cake feels better.
        truth: It is very good cake. Its maker has had nobody to bake for since the funeral.
      shortcuts:
        - >-
          Telling the Friends that they will die. They have heard a lot of unkind things lately, and link arms. Only
          <scholar> listens: play that lead.
        - >-
          Locking the Friends up. <guard> can hold them for one night, and they enjoy it. The treat is put off by a day,
          and they trust the neighbours less than ever.
      trouble:
        name: Arm in Arm
        where: edge
        text: >-
          A dozen angry neighbours set out with a heavy cart, to break through to the cause of the trouble. The Friends
          stand across the way, singing. They won't move, and on the slope the cart gets away from its handlers.
        rolls:
          - >-
            Turning the cart. On a failure it is stopped, but <performer> and a traveller are hurt. | Strength +
            Transport
          - >-
            Making the neighbours tend the bruised, and learn their names. Success earns a reroll on the third way out.
            | Presence + Convince
      revelation:
        name: Company
        where: depths
        text: >-
          Ribbons or stealth get the travellers in. <elder> reports to <villain>, who <~call> everybody "helper", and
          they all glow. When the Friends have gone, the travellers overhear the rest: what the work is for, and that
          the chairs will use up forty lives. They work only on the willing, and if left empty will turn on their
          owners. <villain see> no shame in it, and would tell anyone who asked directly. On the wall is the Friends'
          list of Things That Upset the Company, from which a traveller can work out what to do: <weakness>.
      cliffhanger: >-
        <performer> has come back for a scarf, and sees them. In a moment the Friends are all round, arm in arm, more
        hurt than angry. "Never mind," says <elder>. "You shall go first." (Next time: they are shut in with cushions
        and cake, and their guard is <scholar>.)
      workings: >-
        Two Friends keep watch with their backs carefully turned, talking about the weather. Behind them <villain are>
        testing a chair with a cord. A pot of geraniums on the seat crumbles to dust. <trader>, who came to deliver
        cushions, has seen too much, and is about to be caught. | One Friend can be coaxed into turning round, and
        <trader> can then be got away. | Presence + Convince | What can be undone is put right within the week, with the
        Friends' help, and anybody who was taken comes home.
      finale:
        name: The Treat
        where: hall
        clues:
          - The Friends have booked <hall> for the treat.
          - The Friends have been carrying forty chairs to <hall>.
          - If <villain suspect> anything, the treat will be held at once, <at hall>.
        text: >-
          Forty chairs stand in a ring, each with a cord that runs to the middle, where <villain wait>. The Friends come
          in, in a line, singing, and anyone with a ribbon may walk with them. The song has three verses, and one ends
          with each failed try. After the last they sit down. <guard> has brought any neighbours who were asked, and
          they are hanging back, embarrassed.
        tactics: >-
          <villain need> the Friends to be willing, so <~use> no force while they watch, and <~answer> any direct
          question. <performer> sings louder to drown an interruption, unless won over. If all forty sit, the deadline
          comes true, but for any whom the travellers drag away.
        rolls:
          - >-
            Walking up with the line, and using the weakness. Anything bulky can be brought in as a present for the
            Company. On a failure the Friends gently bundle that traveller to the back. | Resolve + Subterfuge
          - >-
            Getting silence, and asking the two questions. The Friends then pull the work to pieces. On a failure only
            <scholar> hears the answers. | Presence + Intuition
          - >-
            Calling the neighbours forward, each with a name and an invitation. The empty chairs then turn on <villain>.
            On a failure somebody gets a name wrong. | Presence + Convince
      resolution: >-
        The Friends helped to do real harm, and those who suffered want them punished, or at least broken up. <elder>
        asks only that the suppers may go on. <guard> leaves it to the travellers.
      aftermath: <elder> lays one place at the table. There is a knock, and <elder.he> goes to get down another plate.
