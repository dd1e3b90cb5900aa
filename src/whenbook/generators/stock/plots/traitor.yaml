plots:
  - name: The marked doors
    theme: traitor
    any-scheme: true
    genres: [mystery, horror]
    villain: [schemer, invader, trader, shapeshifter]
    methods: [abducting, impersonating, building, not confining, not controlling]
    clashes: [blow]
    prefers: [isolated, metal, not the summer pasture, not the oasis inn, not the walking town,
      not the wildlife conservancy, not the end of the road, not the opal town, not the gold rush town,
      not the ocean liner, not the orchard ship, not the night train, not the hospital station,
      not the mountain sanatorium, not the last lit town, not the travelling circus, not vortex, not the robots' town,
      not the sound-effects satellite, not transient, not the radar island]
    titles: [Nine Safe Doors, Passed Over, A Small Price for Sleep]
    opening: >-
      People are vanishing from their beds, and no message for help has got out. Most of the missing had been puzzling
      over the same thing: <sign>. Each evening a few doors are found marked with a ring in <marker>, and up to six
      people can sleep safely behind each. Every night there are fewer rings. <child> counted nine last night, and shows
      you tonight's first. It is on <ship>, and smells of medicine.
    cause: <villain are> <method>, in order <motive>. Until that is done, a crowd could still stop it.
    truth: >-
      Messages are intercepted, and sleepers are taken in case they know too much. <healer> found out, and made a
      bargain. In a nightly report, <healer.he> names the patients who ask questions, to be taken first. In return, a
      few doors may be marked and spared. Sick of it, <healer> has spent a ring on <ship>, as a cry for help.
    twists:
      - text: >-
          <leader> has discovered the bargain, and is blackmailing <healer>. Most of the rings now go to <leader>'s
          friends, and anyone whom <leader.he> could do without is added to the report.
        hint: Nobody who has ever crossed <leader> has kept a ring for long.
        staging: >-
          <leader> orders <healer> to name the travellers in the last report, "or I tell them all who draws the
          rings". <child> overhears, and asks loudly how long <leader> has known. With the secret out, <healer> has
          nothing to lose, and the Ringed no longer think that they were spared on merit. Their help earns one reroll.
          Afterwards <leader> is judged beside <healer>, and has no excuse.
      - text: >-
          Every household with a ring knows who draws it, and has paid for it by sending <healer> a neighbour who had
          begun to guess. Each believes that the others got their rings for nothing.
        hint: >-
          Each of the missing was urged to have some small hurt seen to, by a neighbour whose door had a ring that
          night.
        staging: >-
          One of the Ringed clutches at <healer>. "We're safe, aren't we? I sent you two!" Another says, "You as
          well?" Soon none of them can look up. Offered a chance to make amends, they help with
          any way out, which earns one reroll. Otherwise they only stand and weep. Afterwards <worker> asks that
          whatever is done to <healer> be done to them all.
    deadline: >-
      <villain are> ready <due>, and <~have> no more use for an informer. No ring is honoured, and everyone is
      taken.
    ways:
      - >-
        Go with <healer> to report to <villain>, posing as new informers, and use the chance to <weakness>. <healer>
        will pay for any slip.
      - >-
        Have <healer> report that a message got out and an army is coming. Fake the signs of it, so that <villain
        abandon> the work. A poor bluff will give the informer away.
      - >-
        Get carried off to <depths>, with a knife up your sleeve. Cut the captives loose, and wreck the work while
        <healer> keeps <villain> talking.
      - >-
        Have <healer> rub out a ring in public, and confess. With nowhere safe, people will rise against <villain>, if
        you can keep them off the informer.
    ties:
      goal: >-
        <healer> gets <pc> talking about <goal>, and quietly asks how many strangers it would be worth. "I used to
        think that my answer was none."
      bond: >-
        <elder> has a ring tonight, and room for one more sleeper, and begs <pc> to choose. Two are asking: a young
        mother, and somebody very like <friend>.
      memory: >-
        <healer> gets <pc> talking, very kindly, about a story from the past (<memory>). That night <healer> is made to
        repeat it to <villain>. Ask the player what weak spot it gives away.
      thread: >-
        A feverish stranger once told <healer> part of the truth about <thread>. <healer.he> will pass it on, in
        return for a promise never to say who draws the rings.
    scheme:
      motive: to let in an army that will carry off everyone here
      method: building a gateway in secret, a few pieces each night
      sign: a cold draught blows from the same direction in every room, even with the doors shut
      weakness: snap the gateway's black key, and so send home everything that came ahead of the army
      force: Three hooded scouts. The Usher speaks for them, and knocks politely on anything before touching it.
      way: Go with <healer> to the nightly report, posing as new informers. Then <weakness>.
      roll: >-
        Stepping up with <healer> to give names, and bringing the pestle down on the key. The draught becomes a gale,
        and sucks <villain> back through the arch for good. On a failure <healer> takes the blow that was meant for the
        traveller. | Coordination + Subterfuge
      workings: >-
        The draught blows towards an arch of black struts, with a gap at the top. Through it, very small and far away,
        ranks of figures are waiting. | One strut of the arch can be turned back to front, and the fault will take a
        night to find. | Ingenuity + Technology | The arch is pulled down, and the air is still at last.
      means: >-
        <healer> has seen the key at every report, laid down while the names are read. It is as brittle as slate. A
        heavy pestle would do, and can be hidden in a sling. | Coordination + Subterfuge
    castings:
      - villain: Cyberman
        method: row of conversion booths
        weakness: powerful magnet
        cause: >-
          <villain are> <method>, in order <motive>. There are only three Cybermen so far, and they can't tell which
          humans are growing suspicious.
        force: >-
          Three, one of which guards the booths unless it is sent for. The Cyber-Leader answers every plea with the
          number of doors that are left. They have no power to spare for guns, and run down for good if the booths are
          wrecked. If they flee, it is in the pod that brought them.
        way: >-
          Have <healer> call all three of <villain> to one spot, and <weakness>. Then wreck the booths, without which
          they soon run down.
        roll: >-
          Edging up with the magnet under a blanket, while <healer> calls all three to see a sick man. They clang
          together, and stick. The crowd smashes the booths, and they run down for good. On a failure one sweeps
          <healer> aside, breaking an arm. | Coordination + Subterfuge
        workings: >-
          The footsteps end at a row of silver booths, nearly finished. Some of them are very small. A single Cyberman
          paces up and down. | One wire, crossed behind its back, will make the whole row of booths test itself again.
          | Ingenuity + Technology | The booths are broken up without ever having been used.
        means: >-
          A discarded power cell, an iron strut and a tangle of wire lie <at edge>. They make a magnet that can be
          carried under a blanket, and will hold for an hour. | Ingenuity + Technology
      - villain: Sallow
        method: growing unseen through the inside
        weakness: lay salt across
        cause: >-
          <villain are> <method>, in order <motive>. It all feeds from one great root, which a crowd could tear out.
          Their one walking body politely asks people whether they are vacant. The walls are deaf.
        force: >-
          One walking body, the Lodger, which trails threads back to the nearest wall. It says "we", and takes a long
          breath between words. Its threads drag people off (Strength + Athletics 12 to tear free). If the Sallow flee
          or are driven out, they shrink into one spore case, which can be sealed in a jar.
        way: >-
          Have <healer> lure <villain>'s walking body away from the walls. Then dodge its grasp, and <weakness>.
          Divided, they all wither.
        roll: >-
          Running behind the Lodger with a split sack of salt, while <healer> whispers to draw it into the open. Its
          threads part, it folds up, and the root shrivels in the wall. On a failure it catches the runner, who must be
          cut free. | Coordination + Athletics
        workings: >-
          A wall has split here, and shows the great root from which all the threads grow. Buds as big as fists hang
          from it. When ripe they will burst, and the spores will roll over everyone, indoors or out. | The ripest buds
          can be bagged and cut away without bursting. | Coordination + Medicine | The threads dry to dust, and every
          wall is opened and scrubbed.
        means: >-
          Salt only stings the walls and the root, for the mind is in the Lodger. Two sacks lie in a padlocked bin <at
          store>. <leader> has the key, and <child> could be talked into picking the lock. | Presence + Convince
      - villain: Thin Man
        method: draining the depth out
        weakness: light them from every side
        cause: >-
          <villain are> <method>, in order <motive>. A crowd with lights could still stop them, and they are too hard of
          hearing to eavesdrop.
        force: >-
          Four, who drag people off by their shadows. The Long One speaks from the nearest wall, and says "Louder" to
          everything.
        way: >-
          Hide a circle of covered lights where <healer> is to make the next report. When <villain slide> in,
          <weakness>. They flatten anyone whom they catch.
        roll: >-
          Passing the covered lights round the edge of the crowd, and giving the word as all four lean in to hear
          <healer>. They shrink to dots, and go out. On a failure one cover sticks, and a traveller's arm is flat until
          morning. | Awareness + Subterfuge
        workings: >-
          A whole room has been finished here, and is no deeper than a picture. A black pump is sucking the depth out of
          the next, and into a jar. Without that pump they could do nothing. | Uncorked with care, the jar gives the
          room back, and a night's
          work is lost. | Coordination + Science | The rooms fill out with a thump, and people miss their cups for
          days.
        means: >-
          A Thin Man always keeps to the side away from the light, and is seen to flinch between two. It will take
          eight <lamp.s>, each with a cover that lifts at a tug. They can be got ready <at store>. | Ingenuity +
          Craft
    adventure:
      aim: to learn who might resist, and remove them one door at a time
      cast:
        healer: >-
          to be found out and stopped, without having to confess | Reluctant informer | Medicine, Intuition
          (Listening), Subterfuge | Guilt
        leader: to keep order, and the ring on <leader.his> own door
        elder: to know what became of <elder.his> neighbour
        child: to get a ring for <child.his> family
        rogue: to be on the winning side | Night messenger | Subterfuge (Sneaking), Athletics, Conflict | Safety
        worker: >-
          to get home, and to ask <healer> why | Stubborn captive | Athletics, Conflict (Brawling), Intuition | Home
      henchman:
        who: rogue
        text: >-
          Rubs out forged rings for <villain>, and sees that no call for help gets out. Has been promised the very
          last ring, and changes sides on learning that it will be worthless.
      factions:
        The Ringed: Insist that they are spared because they deserve it, and want nothing changed.
        The Passed Over: Have no rings, and mean to take the safe rooms by force.
      clock:
        - There are fewer rings than ever, and two more people vanish.
        - People fight over the last few rings, with whatever comes to hand.
        - <healer> refuses to give <child>'s name, and is told that the rings will stop.
      prologue: >-
        Night. <worker> hurries home, sees that tonight there is no ring on the door, and tries to draw one with a
        shaking hand. Behind <worker.him>, someone says, "That isn't how it works."
      arrival:
        where: square
        text: >-
          By the time the travellers have looked round, a crowd is gazing at the ring on <ship>. <leader> takes the
          travellers for <cover>, and asks them to calm things before there is a riot. <healer> tends a man hurt in the
          crush, and won't meet their eyes. Most people have no ring, and one or two are taken each night. Those who
          have been named go first, but a true ring protects even them. If accused in private, or caught drawing the
          rings, <healer> says only, "Hide <at depths> tonight, and watch." Accused in public, <healer.he> denies it
          and is believed.
        rolls:
          - >-
            Calming the crowd. On a failure six frightened people camp against <ship>, and follow the travellers
            about. | Presence + Convince
      leads:
        - name: The Empty Bed
          where: lodging
          pointer: <worker> had no ring on the door last night, and has not been seen since.
          text: >-
            <elder> heard it all through the wall, and is ashamed of having lain still. Treated gently, <elder.he>
            repeats what <worker> said that afternoon: "I know what's behind it all. Don't worry, I've told only one
            person." <worker> had just come from having a burn dressed.
          clue: A dropped bandage and two lines of drag marks lead towards <depths>.
          test: Awareness + Survival
        - name: The Forger
          where: store
          pointer: <child> has been selling rings at a mouthful of <food> each.
          text: >-
            <child> is hiding from angry customers: the forgeries never work. The true rings smell of medicine,
            <child.he> says, and the false ones are rubbed out before midnight by <rogue>, who is searching the
            place now.
          clue: <child> once followed <rogue> as far as the way into <depths>.
          test: Presence + Convince
          rolls:
            - >-
              Keeping <child> hidden. On a failure <rogue> sees them all together and reports it, and the clock moves
              on a step. | Coordination + Subterfuge
        - name: A List of Patients
          where: hall
          pointer: <leader> has kept count of who has vanished, and when.
          text: >-
            <leader> shares the count unwillingly. Laid out in order, it shows that nearly everyone who has vanished
            was treated for some small complaint the day before. Meanwhile the unmarked are gathering outside, and
            someone has to talk them down.
          clue: Everyone has been told, on medical advice, to keep away from <depths>.
          test: Ingenuity + Knowledge
          rolls:
            - >-
              Talking the unmarked down. On a failure they break in, and <leader> blames the travellers and gives no
              more help. | Presence + Convince
      herring:
        clue: <elder> has been seen going from door to door each evening.
        truth: <elder.he> counts the rings, and warns those who have none.
      shortcuts:
        - >-
          Sending for help. <rogue> stops messengers, and keeps a humming box <at store> that smothers any signal. The
          travellers can smash it, or go in <ship>, but no force could be ready until a week too late. The attempt makes
          a tale of an army easier to believe, which earns a reroll on that bluff.
        - >-
          Wrecking the work. A handful of people can undo only a night's worth before <villain come>, which earns a
          reroll in the finale. To finish the job takes a dozen pairs of hands, so they need the captives or the
          crowd. Anyone who is caught wakes tied up <at depths>.
        - >-
          Striking at the evening report. Without preparation, the travellers end up among the captives, and the
          finale begins with a breakout. If they come ready to beat <villain>, make the finale's first roll there.
          Success wins, and leaves <healer> to face the captives.
        - >-
          Telling everybody, or sheltering them in <ship>. Nobody will flee or fight while the missing are hostages
          and <healer> denies it all. The Passed Over will gladly sleep aboard, behind a door that can't be forced.
          But the work goes on. <healer>, ashamed, asks the travellers to watch the next report.
        - >-
          Freeing the captives early. They will go only if every child is first made safe, as in <ship>. Then they are
          a dozen angry people who know the way to the work. <villain have> everyone else herded to <square> at once.
          Play the finale, and give each player a reroll.
      trouble:
        name: A Run on the Doors
        where: lodging
        text: >-
          At bedtime the unmarked storm a marked room, and the family inside bars the door. Somebody tries to smoke them
          out, and some bedding catches. While the travellers get people clear, <rogue> slips off to wipe the ring
          from <ship>, calling it a forgery.
        rolls:
          - >-
            Getting the family out through the smoke. On a failure the rescuer is burnt, and must be treated by
            <healer>, who asks questions. | Strength + Athletics
          - >-
            Noticing <rogue> go. On a failure the ring is lost. A traveller who sleeps outside <ship> tonight wakes
            tied up <at depths>, and can wriggle out before heads are counted. | Awareness + Intuition
      revelation:
        name: The Evening Report
        where: depths
        text: >-
          From hiding, the travellers watch <healer> give the day's names to <villain> and plead for one more ring.
          The missing, a dozen or more, are tethered here, and kept warm and fed until the work is done. <worker> is
          near enough to whisper. <worker.he> has overheard the whole plan, and knows how to beat <villain>: <weakness>.
          The captives dare not escape or fight yet, since <villain have> sworn to take a child for each one who does.
      cliffhanger: >-
        A captive sees the travellers, and shouts in surprise. <villain turn> towards the hiding place, and <rogue>
        steps across the way out.
      escape:
        name: Home Free
        where: depths
        text: >-
          There are ten seconds. The only light is a <lamp>, within kicking distance. Spare ropes lie among the
          captives, and nobody has counted heads. <healer>'s bag has spilt, and the <marker> is in reach: <villain>
          will honour a ring drawn with it, even on the floor, and let those inside it go. The captives won't run yet,
          and <healer> is not suspected.
        rolls:
          - >-
            Getting away by darkness, disguise or sheer nerve. On a failure one traveller is tied up, and takes an
            hour to wriggle out. | Coordination + Subterfuge
      counterstrike:
        name: A Ring on the Wrong Door
        where: workshop
        text: >-
          <elder> brings the travellers here to plan, behind a door that <healer> has marked. After dark <villain
          come> in person, and <~stop> at the ring. <they> still <~need> <their> informer, and won't break the bargain
          openly, so <rogue> is told to rub it out and call it a forgery. The travellers can talk through the door
          while <rogue> hesitates, cloth in hand. What will the ring promised to <rogue> be worth, if this one can be
          wiped away? There is a small hatch at the back.
        rolls:
          - >-
            Turning <rogue>, who then swears that the room is empty. On a failure the ring is wiped and the door
            starts to give, which leaves only the hatch. | Presence + Convince
          - >-
            Getting everybody through the hatch. On a failure <elder> stays to block it, and is taken. |
            Coordination + Athletics
      finale:
        name: The Last Ring
        where: square
        clues:
          - <healer> has been told to gather everyone <at square> "for their own safety".
          - <rogue> has been blocking every way out of <square> but one.
          - The captives heard <villain> say that doors won't matter once everyone is <at square>.
        text: >-
          <villain are> <method>, and <~need> one more hour. To keep people away, <they have> granted one huge ring,
          which <healer> knows is worthless. Everyone is huddled inside, and <rogue> closes the last way out, unless won
          over. <villain wait> at the edge for <healer>'s last report. Troublemakers are dragged off to <depths>, a
          short run from the work, and tied up with the captives. Nobody can be spared to search or watch them. The
          captives have heard that the children will be taken anyway, and <worker> is ready to lead them. <healer> will
          do one brave thing if asked by name.
        tactics: >-
          <villain promise> safety to all who stay in the ring. If threatened, <they seize> <child>, but <~let> go if
          <healer> offers to change places.
        rolls:
          - >-
            Stepping up with <healer> to give names, and doing what <worker> overheard. <villain are> beaten, and
            <~leave> for good. On a failure <healer> steps in the way, and is hurt. | Coordination + Subterfuge
          - >-
            Backing <healer>'s tale of an army with far-off lights and the sound of <signal>. Too few to fight, <villain
            abandon> the work and <~flee> for good. On a failure <they have> <healer> dragged off to join the captives.
            | Ingenuity + Subterfuge
          - >-
            Cutting the ropes, and going with <worker> and the captives to wreck the work (see Behind the Signs), while
            <healer> calls away any guard. The crowd breaks out to help, and <villain are> beaten for good. On a failure
            half of the captives are caught again. | Strength + Athletics
          - >-
            Making the crowd listen, while <healer> scuffs out the ring. People pour past <villain>, too many to stop,
            and wreck the work. Several are badly hurt, but <villain are> beaten for good. On a failure they turn on
            <healer>, and must be pulled off. | Presence + Convince
      resolution: >-
        The captives come home, and each knows who named them. <locals> want <healer> cast out, yet the bargain did buy
        time, and they still need somebody to treat them. They ask the travellers to judge.
      aftermath: >-
        Doors are scrubbed all morning. As the travellers leave they find a fresh ring on <ship>, low down and
        lopsided, at about the height of <child>.

  - name: The sleepers' treaty
    weight: 2
    theme: traitor
    genres: [horror, science fiction]
    villain: [psychic, invader, not beast]
    methods: [building, draining, confining, searching, not tempting, not impersonating, not controlling]
    clashes: [sleep, asleep, wake, dream, sleepwalker, pillow]
    setting: [sky]
    prefers: [not city, not present, not the radar island, not the eel channels, not the terraced headland,
      not the twilight kingdom, not the opal town, not the ochre shore, not the whalebone village,
      not the summer pasture, not the mammoth-bone camp, not the holiday camp, not the gold rush town, not phones,
      not the stone village, not the first harbour, not the robots' town, not the castaways' town]
    titles: [The Other Half of the Night, While You Were Asleep, A Separate Peace]
    opening: >-
      Something is creeping in at night, the locals tell you, and they have evidence: <sign>. Every day they build a
      barricade, and every morning it has been taken down and neatly stacked. There must be a traitor. <guard> has sat
      up six nights to catch one, and dropped off every time. This morning <leader> woke with splinters in both hands,
      and a love token on one finger, from nobody knows whom.
    cause: >-
      <villain are> <method>, in order <motive>. <they want> devoted servants for the work, and nobody awake would
      do.
    truth: >-
      A great humming horn has given everyone a second self, who gets up when the first falls asleep. These Sleepers let
      <villain> in each night, and work until dawn. They are a month old, and have names, sweethearts and a leader, Owl,
      who by day is <worker>. They have been told that it is death to open their eyes, and are promised sight, and the
      bodies for good, if they swear loyalty.
    twists:
      - text: >-
          The Sleepers have a traitor too. <leader>'s night self has fallen in love, can't bear to be happy in a
          stolen life, and leaves the splinters in on purpose, as a warning.
        hint: Everyone's hands but <leader>'s have been carefully washed and tended before morning.
        staging: >-
          <leader> nods off, and the night self, Wisp, walks out in front of the rows. Wisp confesses to the
          splinters, and asks who else can be happy in a stolen life. The oath stops while the Sleepers argue, which
          earns one reroll on any way out. Wisp then asks to be woken with cold water, so that <leader> can speak.
          Afterwards <leader> draws out the last splinter, and keeps it.
      - text: >-
          One traveller's Sleeper, born in the first doze here, has grown fast and is eager to please. Whenever that
          traveller nods off, it gets up and tells <villain> everything.
        hint: One traveller keeps losing a few minutes, and comes to with dusty shoes.
        staging: >-
          <villain thank> the unwitting spy by name, and <~repeat> the party's plan word for word. Unless the plan is
          changed, the first roll for it must be made twice, and the worse result kept. Then that traveller's night
          self speaks up, expecting praise, in the voice of the same player. <villain ignore> it, and one kind word
          wins it over. It calls a false warning at the right moment, which earns one reroll. It can't last far from
          the horn, and says goodbye before <ship> leaves.
    deadline: >-
      The Sleepers swear <due>, and that lets the horn put their day selves to sleep for good. Then <villain lock> the
      Sleepers in eyeless masks, to serve for ever without one sunrise.
    ways:
      - Mingle with the Sleepers, eyes shut, until they meet <villain>. Then <weakness>.
      - >-
        Offer the Sleepers one day in every ten, and get the waking to agree. The Sleepers will refuse the oath, keep
        the horn, and help to drive <villain> out.
      - >-
        Keep a band of locals awake with cold water, and seize the horn, without which <villain have> no hold here. The
        band's own sleeping families will defend it.
      - >-
        Persuade Owl to risk death by looking at the eyeless masks that lie ready. The Sleepers will rise and drive
        <villain> out, but will then want to keep their nights.
    ties:
      goal: >-
        Owl asks whether <pc> would give up every tenth day of working towards <goal>, so that somebody else could live.
        The Sleepers will judge all waking people by the answer.
      bond: >-
        A Sleeper who has never missed anyone asks <pc> what it is like, and wants to hear all about <friend>. Would
        it be as good, the Sleeper asks, if somebody else came home in that body?
      memory: >-
        The Sleepers have no past, and beg <pc> for a story (<memory>). By the next night one of them is telling it
        as her own, with a better ending, and asks whether she may keep it.
      thread: >-
        Sleepers remember all that the waking have forgotten, including a stranger's remark about <thread>. Owl will
        trade it for an honest description of the sunrise.
    scheme:
      motive: to own a workforce that never rests or asks questions
      method: coaxing sleepwalkers away each night to build a fortress
      sign: tools are found blunted each morning, and caked with a clay that nobody knows
      weakness: turn the horn on whoever brought it, and wake a gentler night self
      cause: <villain are> <method>, in order <motive>. Nobody awake would agree to it.
      force: >-
        Three overseers in felt slippers. The Nightwarden speaks for them, always in the voice of someone settling a
        baby.
      way: >-
        Mingle with the Sleepers, eyes shut, until they meet <villain>. Then <weakness>. That self will call the
        whole thing off.
      roll: >-
        Shuffling up among the Sleepers, swinging the horn round on its peg, and thumbing the third hole. <villain
        yawn>, and somebody much nicer apologises and takes the overseers home. On a failure the traveller gets the
        blast, and is a Sleeper until splashed. | Coordination + Subterfuge
      workings: >-
        A trail of clay leads to the first walls of a fortress, beautifully made by touch. The workers' quarters have
        no windows. | One of the Sleepers can be led round the fortress by the hand, to feel for a window and find
        none. | Presence + Convince | The walls are pulled down, and make a fine place for dancing.
      means: >-
        Moth has felt the horn all over, and can model it in clay. It swings round on a peg, and a thumb over the
        third hole makes it work on any mind at all. | Ingenuity + Craft
    castings:
      - villain: Silent
        method: training sleepwalkers, who never
        weakness: Drive us out
        cause: >-
          <villain are> <method>, in order <motive>. A watchman who glimpses one has just time to mark his arm before
          dozing off.
        force: >-
          Four. The Sleepers call the eldest Teacher, and it ends every sentence with "Repeat that." Whoever looks away
          forgets having seen them, but obeys any one simple order that they gave. A traveller who listens with shut
          eyes remembers every word, and need not obey. Their lightning is slow to gather, and no use against a crowd.
        way: >-
          Gather some waking witnesses. Have a Sleeper ask <villain> what a good servant must never do, and so
          <weakness>. If they see the trap, they will turn on the one who asked.
        roll: >-
          Prompting Moth to play the dunce until Teacher snaps, "Drive us out! Repeat that." The hidden watchers see it
          speak, forget, and obey, chasing all four away for good. On a failure lightning crackles, and Moth must be
          pulled clear. | Presence + Subterfuge
        workings: >-
          Mats are set out here as for a school, under a roof where something tall has been hanging. A watchman, who was
          told to face the wall, is still doing so and can't think why. | With eyes shut, a traveller can listen to a
          whole lesson and remember it. | Resolve + Subterfuge | The tally marks wash off, and no new ones come.
        means: >-
          The Silents love to correct a pupil. <child>'s night self, Moth, can be coached to ask, "What is the one
          thing that we must never do to you?" | Presence + Convince
      - villain: The Master
        method: having sleepwalkers assemble a weapon
        weakness: destroy him too
        cause: >-
          <villain are> <method>, in order <motive>. It ticks in fours, will always need tending, and is too delicate
          for hypnotised hands.
        force: Alone. The Sleepers call him Uncle, and he pulls faces at them while saying the kindest things.
        way: >-
          The ticking keeps time with <villain>'s hearts, and will madden him whether he looks or not. Have him take his
          own pulse, and so <weakness>. He will flee.
        roll: >-
          Handing him the page of figures, and inviting him to take his own pulse. It is keeping time with the ticking,
          which the horn has picked up. He bolts for good, leaving the horn and the weapon. On a failure he laughs, and
          turns the horn on the speaker. | Ingenuity + Convince
        workings: >-
          Borrowed tools lie round a shape under a sheet, which ticks in fours. Even its shadow makes the eyes water.
          | Working by touch, a traveller can take one part out of the weapon and pocket it. | Coordination +
          Technology | The thing is taken apart by the only people who can do it safely, in their sleep.
        means: >-
          Any Sleeper can describe the weapon by touch. It ticks in time with a Time Lord's hearts, and once finished
          will madden its maker whether he looks or not. A page of figures proves it. | Ingenuity + Science
      - villain: Silurian
        method: coaxing sleepwalkers underground
        weakness: warm, empty age
        setting: [earth, not the castaways' town]
        cause: <villain are> <method>, in order <motive>. Waking humans panic at the sight of them.
        force: Five. Overseer Ilkara speaks for them, and uses the tone that one takes with a clever dog.
        way: >-
          Brave the crumbling tunnels for proof that the city is past saving, and take it to <villain>. Then
          <weakness>.
        roll: >-
          Showing Ilkara the measurements, and describing a warm world with no apes in it. She calls off the oath,
          leaves the horn, and leads her people aboard <ship>. On a failure she says "Bad dog", and turns the horn on
          the speaker. | Presence + Convince
        workings: >-
          Both kinds of footprint lead to a fresh tunnel, with a row of baskets at its mouth. A scaled sentry lies
          inside, pinned by a fallen prop. | Freed, the sentry admits that the city is past saving, and will say so
          again when it matters. | Strength + Medicine | The tunnel is closed, and the baskets are given back.
        means: >-
          Any Sleeper will guide them through the tunnels, where the roof falls faster than it is cleared. A few
          measurements would convince a Silurian engineer. | Ingenuity + Science
      - villain: The Widow of Hours
        method: teaching sleepwalkers to worship
        weakness: laugh at her
        cause: <villain are> <method>, in order <motive>. Her last flock looked, and left.
        force: Alone. She describes the jewels that she isn't wearing, and stops dead at anything like a snigger.
        way: >-
          Go with the Sleepers to meet <villain>, and describe her aloud exactly as she is, so as to <weakness>. If
          the joke falls flat, they will turn on the blasphemer.
        roll: >-
          Describing her to the Sleepers, moth holes and all. They have their first fit of giggles, and when it ends
          there is only a veil on the ground. On a failure they sing the blasphemer to sleep. | Presence + Craft
        workings: >-
          Rows of knee marks face a throne, which the Sleepers believe to be made of jewels. It is a heap of rubbish,
          hung with a moulting veil. | One leg of the throne can be loosened, to give way when she next sits in state.
          | Ingenuity + Craft | The throne goes back on the rubbish heap, and everybody's knees get better.
        means: >-
          The Sleepers are a month old, and have never heard a joke. Once somebody teaches them, they find nearly
          everything funny. | Presence + Convince
      - villain: Sallow
        method: vast fruiting body
        weakness: start an argument
        cause: >-
          <villain are> <method>, in order <motive>. It must be nursed in the dark for a century. Smaller growths
          walk about and give the orders.
        force: Six walking growths. The Nurse speaks for them, very slowly, and pats whoever is nearest.
        way: >-
          Go with the Sleepers to meet <villain>, ask whether a promise to a servant must be kept, and so <weakness>.
          The halves will choke each other, and anyone caught between.
        roll: >-
          Asking the Nurse whether the promise will be kept, and taking the side of whichever growth hesitates. Three
          say yes and three say no, and they throttle one another into compost. On a failure they close ranks, and the
          questioner gets a faceful of spores. | Presence + Convince
        workings: >-
          A pale dome as big as a house swells here under a roof of matting, covered in loving handprints. Smaller
          growths, shaped like people, stand round it. | A hole made in the roof over the dome lets in the light, and
          sets the ripening back. | Strength + Athletics | The dome sinks in on itself, and the white threads wash
          out.
        means: >-
          The newer threads have grown through the Sleepers' bedding, and become fond of them. Anyone who listens at
          a pillow can hear that half of the mould already has doubts. | Awareness + Intuition
    adventure:
      aim: to have the Sleepers freely swear loyalty, so that nobody wakes again
      cast:
        worker: >-
          to be left alone by day, and by night, as Owl, to lead a people into the sun | Voice of the Sleepers |
          Convince (Speeches), Intuition, Athletics | Freedom
        leader: >-
          to find the traitor, and for it not to be <leader.himself> | Shaken authority | Convince (Command),
          Knowledge, Intuition | Pride
        guard: to stay awake | Exhausted sentry | Conflict, Survival, Athletics | Duty
        healer: >-
          to finish the draught that will give everyone a quiet night | Worried experimenter | Medicine (Draughts),
          Science, Intuition | Duty
        child: to keep a secret friend
        rogue: >-
          to go on robbing empty rooms in peace | Sleepless thief | Subterfuge (Burglary), Athletics, Intuition |
          Greed
      henchman:
        who: worker
        text: >-
          Is timid by day, and by night is Owl, the Sleepers' proud and eloquent speaker, who made the treaty with
          <villain>. Owl wavers if treated as an equal by one of the waking, but changes sides only for a better
          offer or the sight of the masks.
      extras:
        Moth: >-
          <child>'s night self, who hears everything and wants to see a colour without hurting anyone. | Curious
          newborn | Intuition (Listening), Craft, Subterfuge | Friendship
      factions:
        The Vigilant: >-
          Are trying to do without sleep, and getting strange and dangerous. Told the truth, they want every Sleeper
          dead.
        The Sleepers: Gentle, curious and one month old. They think that the waking have had a long enough turn.
      clock:
        - >-
          The Vigilant accuse <leader>, and tie <leader.him> to a post. In the night they untie <leader.him>
          themselves.
        - The Sleepers grow bolder, and are slow to give the bodies back. People wake late, far from their beds.
        - The Vigilant steal <healer>'s recipe for a draught that kills a night self, and brew one cup for Owl.
      prologue: >-
        <guard> sits by the barricade, pinching <guard.his> own arm. "I'll get you tonight, whoever you are." The
        head nods, and drops. Then <guard.he> stands up, with both eyes shut, and lifts down the first piece. All
        over <here>, doors are opening.
      arrival:
        where: edge
        text: >-
          Hollow-eyed people are putting the barricade up for the seventh time, and accusing each other as they work.
          <leader> takes the travellers for <cover>, the only people who can't be guilty, and privately shows them the
          love token, a ring of plaited hair. <worker> drops things and apologises. A faint hum makes everyone drowsy.
          Those who have tried running away woke up at home, with sore feet.
        rolls:
          - >-
            Staying awake, each night. Whoever rolls lowest, and anyone who fails, nods off for an hour, and wakes with
            dirty feet. A night self has been born, for the player to name. It wants to be liked, sides with whoever was
            last kind to it, and is too young to swear. | Resolve + Survival
      leads:
        - name: Night Life
          where: square
          pointer: Every morning there are the marks of bare, dancing feet <at square>.
          text: >-
            At midnight people come out, with closed eyes, and greet each other by different names. Enemies are
            sweethearts here. <leader> is a shy nobody called Wisp, and dances with <guard>'s night self, who plaited
            the ring. A visitor who passes for a Sleeper is welcomed, and asked to guess what blue is like. One who
            breathes like the waking is surrounded in silence.
          clue: When the dance is over, Owl leads them to <height>, to hear from their benefactor.
          test: Awareness + Subterfuge
          rolls:
            - >-
              Breathing like a Sleeper. On a failure they are led gently home, and shut in until dawn. | Resolve +
              Subterfuge
        - name: The Secret Friend
          where: lodging
          pointer: <child> is the only one who wakes up cheerful.
          text: >-
            <child> found out weeks ago, and swaps little clay models with a night self called Moth. They have a
            treaty of their own, and Moth gets the afternoon nap. If trusted, <child.he> dozes off to introduce
            them. Moth explains the promise, and has only just understood that it would mean no more <child.name>.
          clue: Moth has modelled a great horn, and tells them to try <height> for the real one.
          test: Presence + Intuition
        - name: Two Hands at One Bench
          where: workshop
          pointer: <healer> is brewing a cure for bad nights, and somebody keeps spoiling it.
          text: >-
            <healer> hides the brew somewhere new each night, so the spoiler can only be <healer.himself>. Tests show a
            second mind, growing daily. The draught would end it, and <healer> wants help, though enough for everyone
            would take a month to brew. Halfway through, <healer.he> nods off, and a different voice asks the travellers
            please not to murder it.
          clue: The second mind is kept going by a hum that comes from <height>.
          test: Ingenuity + Medicine
      herring:
        clue: <rogue> is seen creeping about at night, with open eyes.
        truth: >-
          <rogue.he> can hardly ever sleep, and has seen everyone walk out. Instead of following, <rogue.he> robs the
          empty rooms. <rogue.he> knows every trick for staying awake.
      shortcuts:
        - >-
          Waking everybody in mid dance. A great din does it, and they learn the truth before the hum takes them
          again. Now the Vigilant want every Sleeper dead, so move the clock on a step. But <leader> can start to
          think about terms, which earns a reroll on making peace.
        - >-
          Looking round by day. The horn stays <at height>, where any local who comes near dozes off and walks home.
          Travellers who keep awake find it unguarded, and can see the masks and share the dream. <villain keep> out of
          sight beyond the barricade until dark, when the rest of that scene can be played.
        - >-
          Going for the horn early. It takes six to carry, and its hum sends the unprepared to sleep. The travellers
          need <rogue>'s tricks and some of the Vigilant. Once those are gathered, play the finale <at height>, where
          <villain have> called the Sleepers to swear at once.
        - >-
          Taking everybody away in <ship>. Far from the horn every Sleeper would fade and die. <child> says so, and
          won't leave Moth. The rest doze off in the queue and walk home. Owl, alarmed, offers the travellers a
          hearing, and leads them to <height>.
      trouble:
        name: Lullaby
        where: store
        text: >-
          <guard> and the Vigilant bar themselves in for the night, with the travellers as witnesses. A soft singing
          starts outside. One by one the Vigilant nod, stand up again, and turn round with closed eyes. The Sleepers
          only want to hold them still until they drop off too, and every blow lands on a friend. Cold water or a loud
          noise brings one person back.
        rolls:
          - >-
            Resisting the song. Anyone who fails sleeps for an hour, and wakes in the middle of a dance. | Resolve +
            Survival
          - >-
            Slipping out between the groping hands. Anyone who fails is held until somebody makes a din, and must
            resist the song again. | Coordination + Athletics
      revelation:
        name: The Benefactor
        where: height
        text: >-
          Beside a humming horn, <villain describe> the sunrise to Owl, and <~explain> that the horn can give the
          Sleepers their bodies only if they swear freely. Masks are stacked nearby, "to shade new eyes". A Sleeper's
          fingers find two smooth windows in each, but anyone who looks can see that these are of black stone, and that
          the catch will never undo. Owl won't take a stranger's word for it. The horn is too tough to smash. It takes
          six to lift, and the reed that makes it hum is underneath. The hum carries dreams both ways. Whoever creeps
          close shares <villain>'s dreams, and sees a way to win: <weakness>.
        rolls:
          - >-
            Creeping up to the horn. On a failure they still share the dream, but fall asleep in it, and the clock
            moves on a step. | Coordination + Subterfuge
      cliffhanger: >-
        The horn sounds, and one traveller's eyes close. A new voice calls out of that mouth, "Owl! They're over
        here."
      escape:
        name: Somebody Else's Voice
        where: height
        text: >-
          Twenty Sleepers close in, hunting by ear. That traveller's player now plays the night self, who is very
          young and will give the body back for one kind promise. A coat stuffed down the horn would wake everyone for
          the moment that it takes to blow out again. The stack of masks would fall with a clatter that hides any
          footsteps.
        rolls:
          - >-
            Getting clear, with their friend. On a failure the night self comes too, and must be promised one day of
            its own. | Ingenuity + Subterfuge
      counterstrike:
        name: What the Waking Are Brewing
        where: workshop
        text: >-
          <healer> calls the travellers to see a first cup of the draught, which would kill a night self. Then
          <villain walk> in with Owl and a dozen Sleepers, and <~have> them smell it. "This is what the waking
          think of you." Owl is told to carry <healer> off. The travellers may speak, or pour the cup away.
          Whatever Owl decides, the Sleepers are frightened now, and will gather to hear the oath.
        rolls:
          - >-
            Persuading Owl to refuse, and to give them one hearing before the oath. On a failure <healer> is
            carried off and sung to sleep, and stands among the Sleepers at the oath. | Presence + Convince
      finale:
        name: The Hour Before Dawn
        where: edge
        clues:
          - The horn is being lashed to poles, for carrying to <edge>.
          - Owl has told the Sleepers to gather <at edge>, facing the way that the light will come.
          - The masks have been counted, and half are already on their way to <edge>.
        text: >-
          The barricade is down, and the Sleepers stand in rows with their faces lifted. <villain stand> in the gap,
          between the horn and the masks. Owl is to swear first, and the oath is three words: "We are yours." The
          Sleepers believe that opening their eyes would kill them. It wouldn't, and Moth is willing to try. <guard>,
          <leader> and six of the Vigilant are hiding nearby, kept barely awake by <rogue>, and could speak for the
          waking. If they have brewed the draught that kills a night self, it is meant for Owl, but is easily spilt.
        tactics: >-
          <villain talk> sweetly of the sunrise, and <~hurry> the oath. If threatened, <they turn> the horn on one
          traveller, who is a Sleeper until roused by cold water or a loud noise. When losing, <they try> to force a
          mask on to Moth, and anyone can knock it away. Each failed roll lets Owl say one word of the oath.
        rolls:
          - >-
            Shuffling up among the Sleepers, and doing what the dream showed. <villain leave> for good, without the
            horn. On a failure the traveller is a Sleeper until splashed. | Resolve + Convince
          - >-
            Getting <leader> and Owl to shake hands on one day in ten. The rows turn round, and walk <villain> out
            through the gap for good, keeping the horn. On a failure Owl demands two days, and the Vigilant jeer. |
            Presence + Convince
          - >-
            Leading the wakeful through the hum, to tip up the horn and pull out its reed. With nothing left to promise,
            and a whole people waking, <villain flee> for good. On a failure half of the band fall asleep in mid stride,
            and must be splashed. | Resolve + Athletics
          - >-
            Giving Owl the courage to look. Owl sees the masks, lives, and shouts "Open your eyes!" The Sleepers drive
            <villain> out for good, and keep the horn. On a failure Moth looks instead, and is not believed. | Presence
            + Intuition
      resolution: >-
        The Sleepers will fade in a week, unless the horn is kept humming. Any traveller's night self moves into the
        horn, as one more note, before <ship> leaves. Whatever has been promised, some of the waking won't share their
        lives with those who nearly took them. What do the travellers advise? <leader> has not taken off the ring, and
        would like to know who gave it.
      aftermath: >-
        People have taken to leaving things by the bed: a flower, a bit of supper, something blue. In the morning
        <worker> stands a little straighter, and doesn't apologise.

  - name: The elected traitor
    theme: traitor
    genres: [war, hard-boiled]
    villain: [invader, warrior, not beast]
    methods: [abducting, confining, building, draining, not tempting, not impersonating, not controlling]
    clashes: [forget, secret, hidden]
    prefers: [unhistorical, metal, not city, not present, not vortex, not moving, not the last lit town,
      not the robots' town, not the sound-effects satellite, not the hospital station, not the first harbour,
      not the castaways' town, not the glass reef]
    titles: [The Blue Thumb, By Popular Demand, The Best-Hated Person Here]
    opening: >-
      This place is cut off, and under enemy rule. Life is hard and strange: <sign>. A month ago <guard> changed sides,
      and has since betrayed one hiding place after another. People spit as the traitor goes by. They all have a blue
      thumb, which won't wash clean, and can't think why. Wiping <guard.his> face, the traitor murmurs to you, "They're
      doing wonderfully, aren't they?"
    cause: <villain have> seized the place, and <~are> <method>, in order <motive>.
    truth: >-
      <villain> will let nobody come close but a traitor whom the people truly hate, as measured by a mood-reading
      globe. An open rising would cost lives. So the locals elected <guard>, whom they loved best, to play the part and
      strike. They put their thumbs to a pardon, hid it, and drank a draught to forget. It has worked too well. <maker>
      now means to kill an old friend, and <guard> would sooner die than spoil the hatred.
    twists:
      - text: >-
          The whole plan was <maker>'s. Before drinking, <maker.he> guessed what <maker.he> might do, and hid a picture
          inside <maker.his> weapon. It shows the two friends hand in hand, and has a blue thumbprint.
        hint: <maker> owns a dart-thrower that has rattled for a month.
        staging: >-
          The dart-thrower rattles as <maker> takes aim. If anyone jogs it, or says to look inside, a little picture
          drops out. <maker.he> fits a thumb to the print, and starts to understand. <maker.he> then does whatever the
          party asks, which earns one reroll on any way out. Afterwards <maker> gives <guard> the picture, and can't get
          out a word.
      - text: >-
          After a month of being spat on, <guard> has begun to wonder whether these people are worth it. The reward for
          treachery is real, and nobody remembers that there was ever a plan.
        hint: <guard> has begun to say "we" of the enemy, and "those people" of the rest.
        staging: >-
          <guard> stops before the walk, and tells a traveller, "I could just take the reward: my freedom, and passage
          to anywhere." Any real kindness, now or earlier, keeps <guard.him> true and earns one reroll. Without it, the
          first roll is made twice, keeping the worse. Either way, <guard> owns up afterwards, and nobody feels able to
          blame <guard.him>.
    deadline: >-
      <guard> is called up to be promoted <due>, and is shot dead on the way by <maker>. <villain get> all that <they>
      came for.
    ways:
      - Keep <guard> alive and hated. At the promotion, the traitor will be close enough to <weakness>.
      - >-
        Claim to be <guard>'s secret paymaster, and get yourself hated even more. You will be promoted instead, and can
        carry out the plan yourself. <maker> will aim at you.
      - >-
        <child> has found the pardon. Showing it to everybody saves <guard> and ruins the plan, but shame will
        make them rise. They can win, and some of them will die.
    ties:
      goal: >-
        <guard> needs something fresh to betray, and asks to tell <villain> all about <pc> and <goal>. It will only
        convince if it is true, and really hurts.
      bond: >-
        <guard> asks whether <pc> could have played the part, if it meant being hated by <friend>. And what would the
        two of them find to say afterwards?
      memory: >-
        <guard> has not had a friendly word for a month, and begs <pc> for a story from the past (<memory>). People are
        watching, so it must be told in the tone of a furious quarrel.
      thread: >-
        Among the things that <guard> has confiscated is a stranger's bundle, which holds a clue about <thread>.
        Handing it over would be a kindness, so it will have to be stolen.
    scheme:
      motive: to keep a distant army supplied for ever
      method: occupying a small place and taking most of all that it makes
      sign: two thirds of every meal must be left in a heap, which is gone by morning
      weakness: snatch the seal of command, and stamp an order that ends the occupation
      force: >-
        Four armed collectors, under Quartermaster Oln, who weighs everything in one hand and says what it is short by.
      cause: <villain are> <method>, in order <motive>.
      roll: >-
        Starting a scuffle in the crowd as the seal comes out, so that <guard> can bring it down on the forged order.
        <villain read> it, and must pack up and go. On a failure Oln keeps hold, and <guard> must spin out a speech of
        thanks. | Presence + Subterfuge
      workings: >-
        The food is brought here and pressed into grey bricks, ready for sending. There is a month's worth. | A
        week's meals can be smuggled back, so long as <guard> gets none of the credit. | Coordination +
        Subterfuge | The bricks are soaked and shared out, and everyone has a whole dinner.
      means: >-
        Any order that bears the seal must be obeyed, even by its owner, and it will be brought out to stamp the
        promotion. <guard> can lend an old order, from which a new one can be forged. | Ingenuity + Subterfuge
    castings:
      - villain: Dalek
        method: polish and assemble armour
        weakness: feeds power to their armour
        cause: <villain are> <method>, in order <motive>. They are few and short of power, and need a slave-driver.
        force: >-
          Three, with no flight and few shots left. They huddle round their power device, a humming drum as big as a
          barrel, which only a heavy blow will crack. Their leader has a black dome, and screams "You are useful!" at
          the traitor.
        way: >-
          Keep <guard> alive and hated. At the promotion, the traitor will be close enough to <weakness>. They will
          never move again.
        roll: >-
          Starting a scuffle in the crowd, so that three eyestalks swing away from <guard>. One blow of the staff
          smashes the power device, and they droop for good. On a failure a Dalek looks back, and <guard> must turn the
          swing into a salute. | Presence + Subterfuge
        workings: >-
          The bumps are brought here and fitted to empty casings, which stand in rows with their lids open. | A pinch
          of grit in each joint will leave the new casings able to turn only left. | Coordination + Technology | The
          casings are never filled. The bumps make excellent bowls.
        means: >-
          The Daleks never leave the device. A heavy bar from <workshop> would break it, and can be made to pass for a
          staff of office. | Ingenuity + Craft
      - villain: Huntsman of Vael
        method: community as a game preserve
        weakness: snatch the mask
        setting: [sky, not the winter station]
        cause: <villain are> <method>, in order <motive>. They want a gamekeeper whom the game will never befriend.
        roll: >-
          Crying "View halloo!" as Lady Averil bends with the whistle, so that <guard> can spring the catch. Barefaced,
          she declares the hunt over, and all three leave for good. On a failure she straightens too soon, and has you
          whipped for impudence. | Presence + Subterfuge
        force: >-
          Three, led by Lady Averil, Mistress of the Hunt, who counts people by the brace and asks to see their legs.
        workings: >-
          The horn is mounted here, beside a tally of everyone's speed and wind. The three fastest are marked for the
          first day of the season. | With the tally altered, nobody is fit to chase for another month. | Ingenuity +
          Subterfuge | The horn is stuffed with rags, and everybody has a lie-in.
        means: >-
          A new gamekeeper kneels, and a Huntsman bends to bestow a whistle. The mask has a hidden catch, which can
          be learnt by practising on a cracked one that was thrown away <at edge>. | Coordination + Subterfuge
      - villain: The Regent
        method: drilling it in adoration
        weakness: swearing by her own name
        cause: >-
          <villain are> <method>, in order <motive>. She was deposed by a popular servant.
        force: >-
          Alone. Her only weapon is a ring that kills at twenty paces, one person at a time. She wears a new face each
          day, thanks everyone beautifully, and notes who was first to stop cheering.
        way: >-
          Keep <guard> alive and hated. At the promotion, have the traitor ask <villain> for an unnamed favour, and
          <weakness>. The favour is that she leaves.
        roll: >-
          Jeering that she will cheat the traitor, until she swears by her name to grant anything. "Go away," says
          <guard>, and she goes, beautifully, for ever. On a failure she only smiles, and has the heckler put in the
          stocks. | Presence + Convince
        workings: >-
          Spare likenesses are stacked here, with a hundred faces, beside jars in which the best cheers are being
          saved for her visitors. | One jar can be refilled with what people really think. | Presence + Subterfuge |
          The jars are opened, and the cheering goes to someone who has earned it.
        means: >-
          She swears by her name only when her word is doubted in public. <guard> meant to risk doing that in person,
          but a heckler is safer, and can be coached in just the right degree of insolence. | Presence + Subterfuge
    adventure:
      aim: to break the last resistance, with the help of a traitor who can be trusted
      cast:
        guard: >-
          to finish the job, and to hear one kind word before then | Double agent | Subterfuge (Acting), Conflict,
          Convince | Duty
        maker: >-
          to kill the friend whom <maker.he> trusted most | Would-be assassin | Conflict (Shooting), Craft,
          Subterfuge | Revenge
        healer: to know who used up a whole year's herbs in one night
        child: to manage to hate <guard>, as everybody else does
        rogue: >-
          to be the favourite traitor | Jealous collaborator | Subterfuge (Snooping), Intuition, Conflict | Envy
      henchman:
        who: rogue
        text: >-
          Is a real collaborator, but is merely despised, and so is kept at a distance. Carries the globe about for
          <villain>, missed the vote, and has started to wonder about the thumbs. Changes sides on learning that the
          pardon has a space left for <rogue.him>.
      factions:
        The Reckoning: Led by <maker>. They would rather kill the traitor than beat the enemy.
        The Heads Down: Fear reprisals, and will report anyone who seems to be plotting.
      clock:
        - <child> is seen leaving <food> for <guard>, and <villain ask> for fresh proof of loyalty.
        - As proof, <guard> has to wreck <guard.his> own family's home.
        - <rogue> finds the pot of blue dye, and starts asking people about their thumbs.
      prologue: >-
        A crowded room, by the light of one <lamp>. Everybody is crying. A cup goes from hand to hand, and each drinks.
        Then somebody says, puzzled, "What are we all doing here?"
      arrival:
        where: square
        text: >-
          <villain inspect> a parade, from behind a glowing line that goes everywhere with <them>. It stops anything
          thrown or fired from outside. People can walk over it, but are killed unless invited. Nobody dares run away,
          since those left behind would pay for it. <guard> takes the travellers for <cover>, arrests them roughly, and
          lets them go round the first corner. "Look at their thumbs, and whatever you find, don't let them like me."
          <rogue> strolls by with the enemy's globe, and boasts that it shows the temper of a whole crowd. Near <guard>
          it burns red.
      leads:
        - name: The Reckoning Meets
          where: workshop
          pointer: <maker> is looking for strangers who could get near the traitor.
          text: >-
            <maker> shows them a hidden dart-thrower, and lists <guard>'s crimes. A careful listener notices that
            nobody has died of any of them, and that each hiding place had just been emptied. Nothing but the sight of
            <maker.his> own thumbprint would change <maker>'s mind. If the weapon is taken, <maker.he> steals it back.
          clue: <maker> has watched <guard> go to <depths> each night, alone.
          test: Awareness + Intuition
        - name: All Those Thumbs
          where: shrine
          pointer: <child> has found something blue hidden <at shrine>, and daren't tell anyone.
          text: >-
            It is the pardon: a cloth with a picture of <guard> walking into a beast's mouth, and the thumbprints of
            the whole community round it. Beside the one gap is a little drawing of <rogue>. On understanding it
            <child> lights up with joy, and runs to tell all the other children. Somebody has to make them hate <guard>
            again, before they go home and tell their parents.
          clue: Fresh footprints show that somebody comes to look at the cloth, and goes away to <depths>.
          test: Awareness + Intuition
          rolls:
            - >-
              Making a dozen children miserable. On a failure <guard> has to do it, by smashing their toys, and the
              clock moves on a step. | Presence + Subterfuge
        - name: The Missing Evening
          where: lodging
          pointer: Nobody can remember the night before <guard> turned, and it is worrying <healer>.
          text: >-
            <healer> has found a vast pot under the bed, and a cup worn by hundreds of lips. The dregs are of a draught
            that wipes out one evening for good, and it is <healer.his> own recipe. <healer.he> is afraid of having
            poisoned everybody for the enemy, and is about to confess it to the neighbours.
          clue: <healer> has noticed that <guard> has no blue thumb, and slips off each night to <depths>.
          test: Ingenuity + Medicine
          rolls:
            - >-
              Hushing <healer>. On a failure one of the Heads Down reports the noise, and the clock moves on a step. |
              Presence + Convince
      herring:
        clue: <elder> slips out every night, and comes back with wet sleeves.
        truth: <elder.he> thinks that the stain is a disease, and has been scrubbing it in private.
      shortcuts:
        - >-
          Telling everybody the truth. Without the pardon, nobody believes it. With it, the globe pales, and <villain
          summon> <guard> to explain. Play the finale at once: only the rising is left.
        - >-
          Showing the pardon to <maker> alone. <maker.he> is shattered, and promises to go on scowling, which earns a
          reroll in the finale. But the rest of the Reckoning still want blood, and one of them takes the dart-thrower.
        - >-
          Attacking <villain> from afar, or by night. Darts and stones drop at the line, and a footstep over it sets off
          a shriek. Only a crowd could cross faster than it was killed. <guard> drags the attacker away, with loud
          threats, and whispers to meet <at depths>.
        - >-
          Wrecking the enemy's works, or smashing the globe. <villain have> spares, and the locals do the repairs.
          <guard> asks to take the credit for stopping it, which earns a reroll in the finale.
        - >-
          Taking people away in <ship>. Most won't trust friends of the traitor. Getting the children out robs <villain>
          of hostages, and earns a reroll. <guard> asks to meet <at depths>.
      trouble:
        name: Rough Justice
        where: edge
        text: >-
          A mob has caught <guard> alone, and has picked up whatever is heavy. <guard.he> dares not plead, and sneers
          at them instead. <rogue> is watching, globe in hand. The travellers must get <guard.him> out alive without
          giving anybody a reason to think better of <guard.him>.
        rolls:
          - >-
            Giving the mob a spiteful reason to wait. On a failure things start to fly, and <guard> must be dragged
            clear. | Presence + Subterfuge
          - >-
            Dragging <guard> clear. On a failure <guard.he> is lamed, and must limp to the
            promotion. | Strength + Athletics
      revelation:
        name: The Traitor's Supper
        where: depths
        text: >-
          This is the one place where <guard> can stop acting. <guard.he> lays the table for friends who don't come, and
          shakes, and tells it all: the vote, the pardon hidden <at shrine>, and the draught. They had worked out that a
          rising would win, and kill one in ten. <guard> has rehearsed the other way every night, and will teach it to
          anyone. Once over the line, and close to <villain>, it needs only a moment: <weakness>.
      cliffhanger: >-
        <rogue> walks in with the globe and a confiscated dart-thrower. <guard> jumps up and says, "I caught them."
        <rogue> hands over the weapon. "Then shoot them."
      escape:
        name: Shot While Escaping
        where: depths
        text: >-
          <guard> can't refuse without ruining everything, and looks to the travellers for a lead. <guard.he> will
          fire wide if they seem ready to fall. There is a pot of red sauce on the table, and the only <lamp> hangs
          within reach. <rogue> is squeamish, and won't look closely at a body.
        rolls:
          - >-
            Getting out with the traitor's bad name intact. On a failure they escape, but <guard> is beaten for
            carelessness. | Presence + Subterfuge
      counterstrike:
        name: Anything Blue
        where: lodging
        text: >-
          <villain have> noticed the thumbs at last. <they watch> from a safe distance, and <~have> every
          room turned out for anything blue. <child> has taken the pardon for safety, and is
          sitting on it. The travellers are hiding a few doors along. <rogue> is doing the searching, and will find
          it. Beside the one gap among the thumbprints is a little drawing of <rogue>. Somebody must point that out,
          quickly.
        rolls:
          - >-
            Reaching <child> unseen. On a failure they arrive just as <rogue> does, and have one sentence in which to
            make their case. | Coordination + Subterfuge
          - >-
            Turning <rogue>, who then reports finding nothing. On a failure <guard> sneers that it is a baby's
            blanket, and tears it up. The pieces can still be read. | Presence + Convince
      finale:
        name: The Promotion
        where: square
        clues:
          - <guard> has been told to kneel <at square> and be promoted, in front of everyone.
          - <rogue> has seen <maker> pacing out distances <at square>, and has not reported it.
          - A path has been swept across <square>, for the traitor's walk.
        text: >-
          <villain wait> behind the line, and <guard> must walk to <them> through the whole spitting crowd. <rogue>
          holds up the globe, and shouts about the thumbs after any failure, but is ignored as jealous. If won over,
          <rogue.he> swears that it has never been redder, which earns a reroll. Halfway along, somebody raises the
          dart-thrower: <maker>, unless already won over. A traveller who is watching for it can jog that elbow, with no
          roll, or step in the way and be wounded. <child> has brought the pardon, if the travellers haven't, and holds
          it up after the second failed roll, unless asked not to. Once the crowd has seen it, only the rising is left.
        tactics: >-
          <villain watch> the globe, and <~fire> on anyone who crosses the line uninvited. While it burns red, <they
          blame> any mishap on the mob.
        rolls:
          - >-
            Drawing every eye to the crowd, so that <guard> can do what was rehearsed. Beaten, <villain leave> for good.
            On a failure the moment passes, and <guard> must spin out a speech of thanks. | Presence + Subterfuge
          - >-
            Boasting that you ordered every betrayal, out of devotion to <villain>. The globe blazes, and you are called
            up instead. Take whatever <guard> was carrying, and have a friend watch for the dart. <guard> makes the
            distraction, and you do what was rehearsed, which ends the occupation for good. On a failure the crowd only
            pelts you. | Resolve + Subterfuge
          - >-
            Holding up the pardon, and having people match their thumbs. They pour over the line to reach <guard>, and
            overwhelm <villain>, for <ship> to maroon far away. One in ten falls, <healer> among them. On a failure they
            stand stunned, and <guard> is wounded. | Presence + Convince
      resolution: >-
        The pardon goes from hand to hand. Nobody will ever remember the vote, but they all remember what they did
        afterwards, and can't look at <guard>. <guard.he> asks the travellers for a lift to anywhere. <maker> begs them
        to refuse, and has no idea what to say instead.
      aftermath: >-
        The dye has begun to wear off, and people are quietly putting it back on. <guard>, who never had a blue
        thumb, finds that <child> has seen to it.
