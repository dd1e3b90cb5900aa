plots:
  - name: The day off
    theme: parallel universe
    genres: [war, mystery]
    villain: [invader, warrior, not beast, not lawkeeper]
    methods: [building, draining, not controlling]
    clashes: [wake, dawn, exhausted, plague]
    setting: [not transient]
    prefers: [not past, not vortex, not moving, not the electronics market, not the wildlife conservancy,
      not the cloud harbour, not the glass reef, not the deep farm, not the vertical village, not the robots' town,
      not the sound-effects satellite, not the hospital station]
    titles: [One Fine Day, Leave of Absence, The Other Shift]
    opening: >-
      Each day, somebody here wakes up thin. They weep over their breakfast, hug neighbours they can't stand,
      and go grey with fright on hearing that <sign>. Next day they are themselves again, with blistered hands
      and the memory of a nightmare. Today it is <maker>, who stares at the travellers and says, "But I saw
      you die."
    cause: >-
      <villain are> <method>, in order <motive>. It is going badly here, so <they have> sent for help.
    truth: >-
      In the universe next door <they> won, killed the travellers and made <here> a prison camp. People can
      cross only by swapping with their doubles, so the army needs a gate, made of thirteen spikes. A prisoner
      who agrees to plant one may visit this world for a day. <maker>'s double, whose child died in the camp,
      has the last spike, and may stay for good by planting it.
    twists:
      - text: >-
          The first visitor never went back. <leader> has been the double ever since, and is far better at the
          job, while the original does hard labour.
        hint: <leader> has lately become patient and fair, wears padded clothes, and hides <food> in <leader.his> bed.
      - text: >-
          The prisoners have a plan. Every spike has been planted slightly wrong, so that the gate will open
          inside the camp and let them through first. They have no way to shut it on the army behind them.
        hint: Every visitor has been seen pacing out distances, and muttering the same numbers.
    deadline: >-
      After days of doubt, <maker>'s double plants the last spike <due>. The gate opens, and the army comes
      through.
    ways:
      - >-
        The gate must be worked from both sides. Ask the visitors where <villain> hid before the conquest, go
        to the same spot here, and <weakness>.
      - >-
        Persuade <maker>'s double to break the last spike, which can't be replaced, though it means losing the
        child again.
      - Find the twelve spikes that are already planted, and pull them up. The worlds drift apart for good.
      - Send tools and a plan back with a visitor, and start a rising that wrecks the gate from the other side.
    ties:
      goal: >-
        The other <pc> gave up <goal> to stay and protect these people, and died of it. A visitor asks whether
        this <pc> would do the same.
      bond: >-
        The other <pc> left some last words for <friend>, and a visitor has them by heart. Ask the player what
        they were, and whether this <pc> will ever say them.
      memory: >-
        The other <pc> kept the camp going with a story (<memory>), but died before the end of it. Every
        visitor begs to hear how it comes out, and will take a risk for whoever tells them.
      thread: >-
        Next door, the travellers had got further with <thread> before they died. <maker>'s double heard them
        talk, and can repeat one fact, which holds in both worlds.
    scheme:
      motive: to bring in an army from a universe where the war is already won
      method: sending people's doubles to prepare the way
      sign: ash has begun to drift down indoors, from no fire that anyone can find
      cause: >-
        <villain are> <method>, in order <motive>. In this universe <they are> weak, and in hiding.
      workings: >-
        The ash comes through a crack in the air, as long as an arm. Beyond it is the camp's rubbish fire,
        and a prisoner who is tending it. | Food and a message can be passed through while the sentry's back
        is turned. | Coordination + Subterfuge | The crack closes, and the last of the ash is swept up and
        buried with some ceremony.
    castings:
      - villain: Dalek
        method: prisoners from a parallel world
        weakness: others are impure
        cause: >-
          <villain are> <method>, in order <motive>. In this universe only three survive, hidden and too weak
          to fight.
        way: >-
          Get the visitors to lead you to where the Daleks of the two universes confer. Point out the small
          differences between them, and <weakness>.
        workings: >-
          The tracks are left by patrols next door, where the worlds have worn thin. Here one can be seen,
          like a ghost, herding a line of prisoners past a dark corner. | A whisper carries across. One
          prisoner can be told that help is coming, and will spread it round the camp. | Coordination +
          Subterfuge | The tracks stop appearing, and somebody sweeps.
        means: >-
          Anyone who has spent a day in the camp can be coaxed into drawing its masters. They have one more
          row of studs than the three here, who have patched themselves with local scrap. | Presence +
          Intuition
      - villain: Ice Warrior
        method: paroling captives from a parallel
        weakness: raise such a heat
        cause: >-
          <villain are> <method>, in order <motive>. In this universe there are only a few hidden scouts,
          newly thawed.
        workings: >-
          The frost is thickest here, where the worlds have worn thin. It outlines a whole watchtower, and
          through it can be seen a small red sun and ranks of waiting families. | A fire kept burning on this
          spot thickens the wall between the worlds, and delays the crossing. | Resolve + Survival | The frost
          fences melt. The travellers know of several empty, icy planets next door, if they care to pass that
          on.
      - villain: Sontaran
        method: opening a second front
        weakness: single combat
        cause: >-
          <villain are> <method>, in order <motive>. In this universe they have only one stranded squad, which
          is hiding and hates it.
        workings: >-
          The marching is loudest here, where the worlds have worn thin. The army next door is rehearsing its
          victory parade, to orders from a loudspeaker that pokes through into this world. | Bellowed into it,
          a few wrong orders throw the parade into a day's confusion. | Presence + Subterfuge | The footsteps
          halt, turn about, and fade.
        means: >-
          The challenger picks the contest. The visitors have had years to study their guards, and can be
          coaxed into saying what no Sontaran can do: climb a rope. | Presence + Intuition
      - villain: The Regent
        method: loan of an army
        weakness: changing her face
        cause: >-
          <villain are> <method>, in order <motive>. In this universe she is alone, and in disguise.
        way: >-
          Ask the visitors which face <villain> wore before the conquest. Find it here, call her "Majesty" in
          public, and so <weakness>.
        workings: >-
          The visitors carry the coins as passes, and hand them in here. Beside the heap is a treaty between
          two empresses with the same handwriting. Each has added a secret clause about killing the other. |
          Marking both clauses stops the alliance for a day of icy letters. | Ingenuity + Knowledge | The
          coins turn blank, and are used as counters.
        means: >-
          Every prisoner knows that she began as a quiet lodger <at lodging>, called Mistress Vane, but it is
          death to say so. One must be made to feel safe enough. | Presence + Convince
      - villain: Underking
        method: staking out a second kingdom
        weakness: refuse them three times
        setting: [sky]
        cause: >-
          <villain are> <method>, in order <motive>. In this universe they are still half buried, and can
          barely move.
        workings: >-
          The shadow falls from here. Next door, on this spot, prisoners are hauling stone for a throne as
          high as a hill, and their ropes show faintly in the air. | A rope can be cut from this side, which
          stops the work and gives the haulers a day's rest. | Coordination + Craft | The shadow shortens, and
          by next noon it is gone.
        means: >-
          Next door, people refused twice and then lost their nerve. A visitor who was there can be persuaded
          to tell <locals> so, and then twenty of them will stand firm. | Presence + Convince
    adventure:
      aim: to open a gate to the world where the war is already won
      cast:
        maker: to stay with the child whom <maker.he> buried, and still deserve to
        child: to know why <maker> keeps crying, and where the usual one has gone
        guard: never to be sent back
        worker: to be told that it was only a dream
        healer: to eat, for as long as it lasts
        leader: to keep the thin sickness from starting a panic
      henchman:
        who: guard
        text: >-
          Is a trusty from the camp, on long leave, who sees that spikes are planted and that visitors are in
          bed by dawn. Turns on learning that the gate will make this world just like the other, with nowhere
          left to go on leave.
      extras:
        The camp sentry: >-
          A prisoner with a gun and extra rations. Wants to keep both. | Frightened trusty | Conflict
          (Shooting), Athletics, Intuition | Caution
      factions:
        The Blistered: Have each spent a day in the camp, and want the next visitor locked up and made to talk.
        The Hosts: Have guessed that the thin ones are starving, and leave out their best food without asking questions.
      clock:
        - <maker>'s double begs for more time, and is given it. The real <maker.bare> stays in the camp, and falls ill.
        - For a minute at noon, the whole camp can be seen, and so can the army.
        - The camp's siren can be heard in both worlds. <guard> takes <child> away, to make sure of the last spike.
      prologue: >-
        <maker> wakes, and lies quite still, feeling the blanket. In the next room <child> is complaining
        about breakfast. <maker> puts both hands over <maker.his> mouth, so as not to make a sound, and
        listens to every word.
      arrival:
        where: square
        text: >-
          <maker> knows the travellers' names, and how each of them died, then spots <guard> watching and
          claims to have been joking. <maker.he> hurries off, gripping <child>'s hand. <leader> takes them for
          <cover>, and asks them to look into the thin sickness. It has struck twelve people, and always
          passes at dawn.
      leads:
        - name: The Same Nightmare
          where: lodging
          pointer: <worker> was thin yesterday, and today won't come out.
          text: >-
            <worker> remembers a day of hauling rubble in the ruins of this very place, among gaunt neighbours
            who said, "You're the soft one. Keep your head down till dawn." The blisters are real, and so is
            the numbered tag in <worker.his> fist. Coaxed, <worker.he> recalls a row of graves, with things of
            the travellers' hung on them.
          clue: In the nightmare, the exchanges were worked from a machine <at shrine>.
          test: Presence + Medicine
        - name: A Perfect Day
          where: workshop
          pointer: <maker> has stopped work, and is giving <child> everything that <child.he> asks for.
          text: >-
            <maker> has an old scar that was not there yesterday, and <child> has noticed. Taken aside, the
            double tells the truth: <maker.he> had brought up <child>, who died in the camp's first year.
            <maker.he> has a black spike to plant, says that it can't be anything much, and asks what they
            would do.
          clue: Visitors must report each night <at shrine>.
          test: Awareness + Intuition
        - name: Twelve Small Errands
          where: edge
          pointer: Each thin person slipped off alone for a few minutes, and <worker> went towards <edge>.
          text: >-
            A black spike has been driven in here, one of a ring of twelve round <here>. Whoever grips it sees
            this spot in the other world: fences, smoke, and an army drawn up, facing this way. Pulling it out
            takes strength, and brings a sentry's shot through the hole.
          clue: A thread of cold runs from each spike to <shrine>.
          test: Strength + Technology
      herring:
        clue: <trader> has lost a lot of weight, and bursts into tears at the sight of <food>.
        truth: <trader.he> is trying to get into <trader.his> best clothes in time for <event>.
      trouble:
        name: Over the Wall
        where: store
        text: >-
          <healer>'s starving double has swapped without permission, is barricaded into <store>, and won't go
          back. To fetch <healer.him>, <guard> sets off a recall device, and the room is in both worlds at
          once. For five minutes the travellers seem to be in the camp, with a searchlight swinging towards
          them and a terrified prisoner to hide or hand over.
      revelation:
        name: Both Sides of the Glass
        where: shrine
        text: >-
          A machine hidden here works the swaps, and makes a window in the air. Through it <villain confer>
          with the winning side: one spike more, and the army marches. Afterwards the real <maker.bare> creeps
          up to the far side, in camp rags, to ask after <child> and pass on what the prisoners think would
          work: <weakness>.
      cliffhanger: >-
        The window bulges out and swallows the travellers. They are caught between the worlds, looking at
        their own graves, and it is closing. (Next time: <maker>'s double jams an arm in it, and holds on.)
      finale:
        name: The Thirteenth Spike
        where: square
        clues:
          - Through the window, the army can be seen forming up to face <square>.
          - <guard> has marked a spot <at square>, at the very centre of the ring.
          - The prisoners have been ordered to build a great arch on their side of <square>.
        text: >-
          Both worlds show at once, like a picture on a picture, and everyone is face to face with their own
          double. <maker>'s double stands on the mark with the spike and a mallet. <villain have> <child>
          close by. Behind the prisoners is the army, but the prisoners are nearer to the gate, and are
          watching for any signal.
      resolution: >-
        As the worlds part, the rules fail for a minute, and there is time for the prisoners to come through,
        if <locals> will live with their own doubles. Some would rather stay and fight, given help. And there
        are two of <maker>, and only one <child.bare>.
      aftermath: >-
        Next morning everybody wakes up the right size. It is an ordinary breakfast, and people take a very
        long time over it.
  - name: Thirty of the same detective
    theme: parallel universe
    genres: [comedy, hard-boiled]
    villain: [schemer, trader, time-traveller, not beast, not lawkeeper]
    methods: [tempting, draining, not controlling]
    setting: [metal]
    prefers: [writing, not vortex, not the rent party, not the radar island, not the mountain sanatorium,
      not the winter station, not the desert observatory, not the hospital station, not the green wall,
      not the summer pasture, not the film studio, not the tomb builders' village, not the home-front village,
      not the city of books, not the cotton town, not the theatre quarter, not the deep farm,
      not the wildlife conservancy, not the vertical village, not the sound-effects satellite,
      not the travelling circus, not the last lit town, not the robots' town]
    titles: [The Long Arms of the Law, No Crime Has Been Committed, Out of Their Jurisdiction]
    opening: >-
      <guard> arrests the travellers for stealing <treasure>. Then they are arrested again by <guard>, who now
      has an eyepatch, and a third time by <guard> in a magnificent hat. Thirty spares have turned up, all on
      the same case, and all too busy to listen when the original reports that <sign>. <treasure>, meanwhile,
      is exactly where it has always been.
    cause: >-
      <villain are> <method>, in order <motive>. Now <they have> a key to other universes, and <~mean> to do
      the same there.
    truth: >-
      Opening a door between universes costs a year of life, and it stays open only while something stolen
      through it is kept here. So <villain> lent the key to <rogue>, without mentioning the cost. <rogue> has
      now stolen <treasure> from thirty other worlds, and through each narrow door has come another
      <guard.bare>, in hot pursuit.
    twists:
      - text: >-
          The one in the magnificent hat has been bought. <villain> promised to spare that one world, so long
          as the case is never solved. Proof that the promise is worthless would put a stop to that.
        hint: The one in the hat has never asked for <treasure> back, and keeps losing evidence.
      - text: >-
          <rogue> is not after riches. In this world <rogue.his> sweetheart died, and <rogue.he> has been
          opening doors to find one where that didn't happen. The thefts are only the rent for the key.
        hint: In all thirty worlds, the thief was first seen outside the same person's door, just standing there.
    deadline: >-
      <villain use> up <rogue>'s last years <due>, to fix the doors wide open for good. Thirty worlds lie at
      <their> mercy, each without its best detective.
    ways:
      - Get the thirty rivals to work as one squad, have them corner <villain>, and <weakness>.
      - Put everything that was stolen back in its own world, which shuts the doors, and then break the key.
      - >-
        Show <rogue> what the key has cost. <rogue.he> knows which of the worlds is all prison, and will
        gladly lead <villain> into it.
      - Prove who is behind the thefts, and have <villain> marched off to serve thirty sentences, one after another.
    ties:
      goal: >-
        The one with the eyepatch once arrested another <pc>, who had gone much too far for the sake of
        <goal>. Ask the player what the charge was.
      bond: >-
        In one of the thirty worlds, <pc> and <friend> are a notorious pair of criminals, and one visitor has
        been after them for years. Ask the player what they are wanted for, and which is the brains.
      memory: >-
        Asked for an alibi, <pc> has to account for a day long past (<memory>). Three visitors have files on
        it, and in each world it ended differently. Ask the player which ending stings.
      thread: >-
        Eleven of the visitors have looked into <thread> at home, and blame eleven different people. Got round
        one table, they find a single fact on which they all agree, and it is true.
    scheme:
      motive: to plunder many universes from one safe base
      method: having doors to parallel worlds opened at somebody else's expense
      sign: draughts blow out of solid walls, each smelling of a different dinner
      cause: >-
        <villain are> <method>, in order <motive>. <they have> a key for the purpose, but <~know> better
        than to use it.
      workings: >-
        The draughts all meet here, where thirty great wedges are stacked, ready for widening the doors.
        Each is labelled with what is worth taking from that world. | Shown their own labels, the visitors
        begin to see that this is more than a theft. | Presence + Convince | The draughts drop, and
        everybody can smell their own dinner again.
    castings:
      - villain: The Master
        method: dupe prop open doors
        weakness: coax out a boast
        cause: >-
          <villain are> <method>, in order <motive>. He has a key for the purpose, but is on his last life.
        way: >-
          Get all thirty rivals to hide in one room and, for once, keep quiet. Then ask <villain> how it was
          done, and <weakness>.
        workings: >-
          He has been sounding the walls for thin places, four knocks at a time, and a map of them is here. It
          has thirty pins, and a date of conquest beside every one. | The map, shown round, gets the visitors
          to agree on something for the first time. | Presence + Convince | The knocking stops. Thirty worlds
          are sent his description.
      - villain: Skithra
        method: local thief to break into
        weakness: booby-trap something worth stealing
        cause: >-
          <villain are> <method>, in order <motive>. They stole a key for the purpose, and it aged their last
          queen to death.
        way: >-
          Have the thirty rivals boast about a priceless exhibit, where <villain> will hear. That is your
          chance to <weakness>.
        workings: >-
          The sacks are stacked to the ceiling here, in thirty heaps. A scout hangs above them, asleep, with a
          shopping list in its claw. | The bottoms can be slit, very quietly, and the list taken as evidence.
          | Coordination + Subterfuge | The sacks are shared out, and nobody <at here> ever needs another.
        means: >-
          The visitors' pockets hold confiscated gadgets from thirty worlds. Wired together <at workshop>,
          they look priceless, and will fling any ship that they are taken aboard far across space. |
          Ingenuity + Technology
      - villain: Slitheen
        method: expendable local partner
        weakness: something sour
        setting: [sky]
        cause: >-
          <villain are> <method>, in order <motive>. They have a key for the purpose, but nobody in the family
          will touch it.
        workings: >-
          The stout stranger's skin hangs here, airing, beside thirty bills of sale. The partnership papers
          give <rogue> a half share, payable in sixty years. | The small print can be puzzled out, and read to
          <rogue>. | Ingenuity + Knowledge | Thirty buyers want their deposits back, and know where the family
          lives.
      - villain: Mister Sixpence
        method: thief into unlocking other
        weakness: a bigger swindle
        cause: >-
          <villain are> <method>, in order <motive>. He won a key to them at cards, and is much too vain to
          use it.
        way: >-
          Get the thirty rivals to pose as bidders for a universe made of gold, a long way from here. Let
          <villain> overhear, and so <weakness>.
        workings: >-
          Thirty bags are packed here, each with a false beard and a bundle of shares in a moon. The last
          place that bought them starved. | One beard is enough to pass as him, and hear what <trader> has to
          report. | Presence + Subterfuge | Each visitor takes home a beard, and a description.
        means: >-
          Between them, the visitors have broken up every fraud there is. Flattered into comparing notes, they
          design one that nobody could resist. | Presence + Subterfuge
      - villain: The Cabinet
        method: sending a thief ahead
        weakness: prizes most is a fake
        cause: >-
          <villain are> <method>, in order <motive>. It owns a key for the purpose, but can't bear wear and
          tear.
        way: >-
          <villain prize> this world as the original of the set. Have the thirty rivals show that it branched
          off from one of theirs. Then go to its lair, and <weakness>.
        workings: >-
          A case of thirty-one small drawers stands here, beside a box of glass tags. The top drawer is lined
          with velvet and marked "The Original". It is meant for <here>. | Muddling the tags forces it to
          spend a day recataloguing. | Coordination + Subterfuge | The tags chime, and fall to dust.
          Everything is one of a kind again.
        means: >-
          Laid side by side, the visitors' notebooks show where each history parted from the next. This one
          split from Eyepatch's nine years ago, over a sneeze. | Ingenuity + Knowledge
    adventure:
      aim: to have thirty doors opened at somebody else's expense
      cast:
        guard: to be good for something, among thirty who all did better
        rogue: to do one more job, and then have a nice lie down
        trader: to sell thirty of something that is supposed to be unique
        leader: to stop having to feed them all
        child: to collect the whole set of names
      henchman:
        who: trader
        text: >-
          Passed <rogue> the key, takes the goods, and keeps urging one more job. Has been promised a branch
          in every universe. Turns on hearing from the visitors that every other <trader.bare> trusted a
          partner once too often, and is locked up.
      extras:
        Eyepatch: >-
          The toughest of the thirty. Wants an arrest. These figures serve for any visitor or raider. |
          Hard-bitten detective | Conflict (Restraint), Intuition, Athletics | Duty
        Hat: >-
          The cleverest of the thirty. Wants an audience. | Great detective | Intuition (Deduction),
          Knowledge, Convince | Pride
      factions:
        The Hard Cases: Led by Eyepatch. They want to lock up everybody, and sort it out afterwards.
        The Great Minds: Led by Hat. They want everybody gathered in one room, to hear a theory.
      clock:
        - The visitors arrest <leader>, and then begin on each other.
        - Weather, smells and <animals> from other worlds start coming through. <rogue> needs a stick to walk.
        - The visitors vote the local <guard.bare> a disgrace to the name, and <guard.he> resigns.
      prologue: >-
        <guard> is making the night round when a hand falls on <guard.his> shoulder. "What's your business
        here?" says a familiar voice. They look at each other. Two more hands fall, one on each of them.
        "Nobody move," says the same voice.
      arrival:
        where: hall
        text: >-
          The travellers are questioned by a kind one, a nasty one, and a queue. Let each player invent a
          visitor. The local <guard.bare>, who has never solved anything, is handing round <food>. Mistaking
          them for <cover>, <guard.he> lets them out by the back way, and asks humbly whether <guard.he> might
          come along.
      leads:
        - name: Thirty Descriptions
          where: square
          pointer: Every one of the visitors got a look at the thief, and no two have compared notes.
          text: >-
            Each is too proud to share, and must be flattered, tricked or challenged. Stand them in order of
            arrival, and the descriptions line up: the thief has the same ears throughout, but is a year older
            each time. The local <guard.bare> knows those ears, and is shouted down.
          clue: All thirty chased the thief through a slit in the air, and came out <at depths>.
          test: Presence + Convince
        - name: A Glut on the Market
          where: store
          pointer: <trader> has quietly offered <treasure> to six different buyers.
          text: >-
            Behind the <food> are thirty versions of <treasure>, each a little different: scorched, gilded,
            left-handed. Each tugs gently towards its own world. The travellers have a few minutes before
            <trader> returns, and then Eyepatch bursts in, and finds them holding the goods.
          clue: Hung on a string, every one of them swings towards <depths>.
          test: Coordination + Subterfuge
        - name: The Thief's Grandparent
          where: lodging
          pointer: <rogue> has not been seen for days, but an elderly relative has moved into the room.
          text: >-
            The relative is <rogue>, thirty years older, who puts it down to late nights and has avoided
            reflections. Someone has to break it to <rogue.him>. The key is a sliver of glass, and warm; the
            years are still inside it, and one comes back for each door that is shut.
          clue: The key works only <at depths>, where the world is thin.
          test: Ingenuity + Medicine
      herring:
        clue: In nineteen of the thirty worlds, <elder> is a criminal mastermind.
        truth: In this one <elder.he> never got round to it, and is rather wistful to hear of it.
      trouble:
        name: The Owners Call
        where: edge
        text: >-
          A war party comes through from a world where <treasure> is taken very seriously. They are the
          doubles of <locals>, in spiked armour, and will wreck the place unless it is handed over. The local
          one would satisfy them for about an hour. All thirty visitors step forward to take charge, and jam
          in the gap.
      revelation:
        name: The Corridor of Doors
        where: depths
        text: >-
          Thirty slits hang in the dark, each showing <here> in a different light. <villain are> wedging them,
          and <~tell> <trader> that the thief has just enough years left to fix them open. One door shows a
          world that is all prison. Through another can be seen a monument to the day when <villain> lost
          there, carved with how it was done: <weakness>.
      cliffhanger: >-
        <rogue> totters in with the key. It is pushed into a traveller's hand and turned, and turned again.
        Their hair begins to whiten. (Next time: the local <guard.bare>, whom nobody thought worth watching,
        knocks it loose and shuts those doors.)
      finale:
        name: Everybody in One Room
        where: hall
        clues:
          - <villain have> sent each of the thirty a tip that the culprit will be <at hall>.
          - <trader> has been paid to fit <hall> with bars, on the outside.
          - The wedges are tuned to a master lock, which has been hidden <at hall>.
        text: >-
          All thirty are explaining the case at once when the bars drop. <villain have> come in person for the
          key, and will use <rogue>'s last years to fix the doors for good. The stolen goods lie on the table
          as evidence. Only the local <guard.bare> was not invited, and is outside, waiting to be told what to
          do.
      resolution: >-
        One stolen piece has been broken, and its door won't shut until the loss is made good. <locals> could
        give up their own, or leave one door open for ever. And thirty worlds want <rogue> for trial, while
        this one has no charge to bring.
      aftermath: >-
        <guard> makes the night round alone, and finds a magnificent hat left on a post. It fits, of course.
  - name: The discarded world
    theme: parallel universe
    genres: [science fiction, horror]
    villain: [scientist, time-traveller, ancient, not beast, not lawkeeper]
    methods: [building, draining, not controlling]
    prefers: [metal, not city, not transient, not vortex, not moving, not the glass reef, not the deep farm,
      not the hospital station, not the sound-effects satellite, not the last resort, not the home-front village,
      not the radar island, not marram sands]
    titles: [The Wrong Side of the Coin, Second Best, The One We Didn't Keep]
    opening: >-
      Yesterday there was a fire. <leader> had to choose where to fight it, and lost all the stores. Since
      then colours have been fading, food has had no taste, and <sign>. Beyond <edge> there is now nothing but
      white, and it is closer than it was at breakfast. <leader> sits staring at half a clay token, saying,
      "But I always get it right."
    cause: >-
      <villain are> <method>, in order <motive>. That takes more power than <they have>, so <they are> burning
      spare worlds for it.
    truth: >-
      Only a real dilemma can split a world, so <they give> <leader> tokens to snap before hard choices. Both
      choices happen, and <their> hidden furnace consumes the world that turns out worse. After nine tokens,
      <leader> remembered only being right. This is the tenth, and the travellers have landed in the reject.
      In the world next door, the same people are feasting.
    twists:
      - text: >-
          This is the better world. The choice that lost the stores saved the room where <child> was asleep.
          Next door the feast is a brave face on one empty place, and the furnace counted only the stores.
        hint: In every glimpse of the lucky world, one small figure is missing.
      - text: >-
          The travellers landed in both worlds. Their doubles next door mean to blow up the furnace, not
          knowing that anyone is still alive in here, or that the blast would come this way.
        hint: Wherever the travellers go, things have just been moved, exactly as they would have moved them.
    deadline: >-
      The white reaches the middle of <here> <due>, and everyone in this world is gone. Next door, <villain
      hand> over a new token.
    ways:
      - Crawl under the furnace to the lucky world, where <villain expect> nothing from the rejects, and <weakness>.
      - >-
        Get the two versions of <leader> to join their halves of the token. The worlds become one again, which
        bursts the furnace.
      - Make this world as good as the other, by kindness and hard work. Unable to choose, the furnace cracks.
      - Lead everyone under the furnace to meet their doubles, and get both crowds to help put it out for good.
    ties:
      goal: >-
        <pc> finds an unused token. Snapped at the right moment, it would make sure of the next choice about
        <goal>, and leave another <pc> to burn. Does <pc> keep it?
      bond: >-
        In the white, <pc> glimpses a life in which one choice went the other way. <friend> is in it, and
        looks happier. Ask the player what the choice was.
      memory: >-
        The white has begun to eat one of <pc>'s memories (<memory>). It will last if it is told aloud, in
        full, to somebody who has given up. The listener gets a little colour back.
      thread: >-
        A notebook blows out of the white, from a world that was burned. A visitor there had been looking into
        <thread>, and one fact can be read before the ink fades.
    scheme:
      motive: to fuel a ship for a very long journey
      method: splitting the world in two and burning the spare
      sign: warm white flakes have been drifting upwards from everything
      cause: >-
        <villain are> <method>, in order <motive>. The tanks are barely half full.
      workings: >-
        The flakes are the world itself, coming apart. They are sucked into a flue here, which glows with
        all the missing colours. | Blocking the flue holds the white back for half a day. | Strength + Craft
        | The flakes drift down again, and settle into the things that they came from.
    castings:
      - villain: Cyberman
        method: testing every decision both ways
        weakness: give them back their feelings
        cause: >-
          <villain are> <method>, in order <motive>. They do not regard the people in a failed test as having
          existed.
        workings: >-
          Cybermats return here to be inked. The cross means "not required", and a screen shows the other
          world's people, each with a tick and a date for conversion. | A Cybermat can be reset to stamp
          ticks, and the white goes round whatever it marks. | Ingenuity + Technology | The crosses wash off,
          and the conversion dates pass like any other day.
        means: >-
          A Cyberman was left on this side as waste, and stands fading <at edge>. Its device has failed.
          Weeping, it shows where the others wear theirs, and how hard to strike. | Presence + Intuition
      - villain: Dalek
        method: splitting off spare universes
        weakness: feeds power to their armour
        cause: >-
          <villain are> <method>, in order <motive>. They need these people alive and choosing, and are
          consoled by exterminating them all once a month.
        workings: >-
          The voice is a fuel gauge, left here to measure the burning. It counts down what remains of this
          world, and shows the ship's tanks to be nearly full. | Made to read empty, it slows the furnace for
          half a day. | Ingenuity + Technology | The counting stops at four, and the time ship never flies.
      - villain: Axon
        method: giving away perfect luck
        weakness: overload them
        cause: >-
          <villain are> <method>, in order <motive>. They are all one creature, with a furnace for a stomach.
        workings: >-
          The roots join here into a golden throat, which is swallowing colour in gulps. New tokens grow along
          it like buds. | Tying off the throat brings colour back to the nearest homes for a night. | Strength
          + Medicine | The roots wither, and the unripe tokens drop off and are only clay.
        means: >-
          A lead can be run from the engines of <ship>, long enough to reach under the furnace. Pushed into
          any golden flesh, it delivers far more than a world at a gulp. | Ingenuity + Technology
      - villain: Doctor Ilvane
        method: burning unwanted versions
        weakness: what her people would think
        cause: >-
          <villain are> <method>, in order <motive>. She tells herself that nobody dies, since a copy of
          everybody is kept.
        workings: >-
          The voice belongs to a floating recorder, which comes home to this spot. It has nine lists of the
          same names, and is finishing a tenth. She learns every list by heart. | It will carry a message to
          her, in the voices of anyone who can be roused to speak. | Presence + Convince | Her people's minds
          are put to sleep, unharmed, until a kinder fuel is found.
        means: >-
          She won't listen until she has met a copy that was not kept. The grey <elder.bare>, who hides <at
          shrine>, escaped from a burned world, and can be persuaded to face her. | Presence + Convince
      - villain: The Widow of Hours
        method: devouring the futures that are
        weakness: laugh at her
        cause: >-
          <villain are> <method>, in order <motive>. She also enjoys being thanked.
        way: >-
          Crawl under the furnace to the feast, where <villain expect> to be adored. Show her up as a beggar
          living on scraps, and <weakness>.
        workings: >-
          Everybody's next week is here, running as sand into a row of jars. In each can be seen small things
          that were going to happen: a birthday, a mended quarrel. | A jar can be carried back to its owner,
          who stands up and starts making plans. | Coordination + Intuition | The jars are tipped out, and
          everyone is suddenly very busy next week.
    adventure:
      aim: to burn this world down to the last crumb, and start on the next
      cast:
        leader: to wake up and find that <leader.he> is the other one
        worker: to rebuild, whether or not there is any point
        scholar: to be taken across before the end
        elder: not to lose a second world
        child: to get back a home that is now inside the white
      henchman:
        who: scholar
        text: >-
          Keeps people calm and still for <villain>, since a world that has given up burns more evenly. Has
          been promised a place next door. Turns on seeing that there is already a <scholar.bare> there, who
          was promised nothing of the kind.
      factions:
        The Sitters: Have stopped eating and talking, and wait with their faces to the white.
        The Rebuilders: Clear the ashes in a fury, and will turn on <leader> if they learn about the token.
      clock:
        - The white takes <edge>. Red and yellow are gone from the world.
        - The white takes half the homes. The Sitters begin to walk into it, in ones and twos.
        - Sounds arrive late and faint. <leader> sets off towards the white, taking the half token along.
      prologue: >-
        Smoke, and shouting. "Which way do we send the water?" <leader> turns aside, smiles, and snaps
        something small. "Left," <leader.he> says, as calmly as ever. The fire goes right. The smile stays on
        for quite a long time.
      arrival:
        where: square
        text: >-
          <ship> lands with a jolt, and won't leave: there is no longer anywhere outside to go. <scholar>
          takes the travellers for <cover>, and advises them to sit down and rest. <child> throws a stone into
          the white, to show them. It doesn't land, and a moment later nobody can recall its colour.
      leads:
        - name: Nine Right Answers
          where: hall
          pointer: Until yesterday, <leader> had not made a mistake for a year.
          text: >-
            <leader> was a ditherer until a voice in the dark offered the tokens, and never asked what became
            of the other choice. Held to the ear, the half token carries the sound of a feast, and
            <leader.his> own voice making a speech. Joined, the halves would make the worlds one. Helping
            <leader.him> to face the nine lost worlds takes care.
          clue: Each new token was collected from <depths>.
          test: Presence + Intuition
        - name: One Bright Patch
          where: store
          pointer: There is still some colour in the ashes where <worker> is digging.
          text: >-
            <worker> has been sharing out what can be saved, and wherever someone does a kind or stubborn
            thing, the colour comes back and the white slows. Something is still comparing the two worlds. A
            beam slips and traps a Sitter, and a good rescue turns the whole place bright for an hour.
          clue: The colour drains away along the floor in threads, all running to <depths>.
          test: Strength + Craft
        - name: The Spare
          where: shrine
          pointer: <elder> has been seen in two places at once for months.
          text: >-
            A second <elder.bare>, quite grey, lives in hiding here and is fed by the first. <elder.he>
            crawled out of the third reject world as it ended, and has set up a stone for everyone in it,
            although they all still walk about. <elder.he> knows the stages, and is too frightened to move
            without help.
          clue: The way between the worlds is through a furnace <at depths>.
          test: Resolve + Convince
      herring:
        clue: <rogue> was seen near the stores with a <lamp>, just before the fire.
        truth: <rogue.he> was stealing <food>, which is now the only supply left, and is ashamed to produce it.
      trouble:
        name: A Bite out of the World
        where: lodging
        text: >-
          The white jumps forward, and cuts <lodging> in two. <child> is on an island of floor, ten feet out
          and shrinking. Anything put into the white lasts only as long as someone keeps describing it aloud,
          so a rope or a plank will hold while the players keep talking.
      revelation:
        name: The Furnace
        where: depths
        text: >-
          A furnace stands in both worlds at once, with a pair of scales on top and nine cinders on a shelf.
          It feeds on whichever world weighs less. A crawlway leads under it to next door, where <villain are>
          setting out a new token, unaware of being watched. Held to the ear, one cinder repeats the last
          words of somebody who saw too late what to do: <weakness>.
      cliffhanger: >-
        A traveller reaches into the lucky world, and their grey hand starts to blow away like ash. (Next
        time: rejects last there for as long as one of the lucky will look at them and admit that they are
        real.)
      finale:
        name: The Feast Next Door
        where: square
        clues:
          - From the far end of the crawlway comes the noise of a feast <at square>.
          - <scholar> has been told that the last spot to go will be <square>, where the worlds touch.
          - The new token is to be presented <at square>, in front of everyone.
        text: >-
          The last grey survivors are crowded into <square>, and show like ghosts among their own feasting
          doubles, who are trying not to see them. The lucky <leader.bare> wears the other half of the token,
          and <villain are> holding out a new one. The furnace has risen through the floor between the two
          crowds, with its scales trembling.
      resolution: >-
        The worlds can be joined, so that everyone remembers both days and goes hungry together, or cut apart
        to take their own chances. Neither <leader.bare> can decide without a token. The travellers may
        choose, or insist that they do.
      aftermath: >-
        <leader> is asked where to put the new stores, sweats, picks a spot, and is told at once that it is
        damp. <leader.he> looks delighted.
