plots:
  - name: The day off
    weight: 2
    theme: parallel universe
    any-scheme: true
    genres: [war, mystery]
    villain: [invader, warrior, not beast, not lawkeeper, not giant]
    methods: [building, draining, not controlling]
    clashes: [wake, dawn, exhausted, plague]
    setting: [not transient, not the electronics market, not the wildlife conservancy]
    prefers: [sky, not past, not the robots' town, not the green wall, not the foot of the lift,
      not the crossroads bazaar]
    titles: [One Fine Day, Leave of Absence, The Other Shift]
    opening: >-
      Each day, somebody here wakes up thin. They weep over their breakfast, hug neighbours they can't stand, and go
      grey with fright when told that <sign>. Next day they seem themselves again, with blistered hands and the memory
      of a nightmare. Today it is <maker>, who stares at you and says, "But I saw you die."
    cause: >-
      <villain are> <method>, in order <motive>. Here the plan is failing, so <they want> troops from a world where
      it worked, and where people dread its signs.
    truth: >-
      In the universe next door <they> won, and <here> is a prison camp, where the travellers died. The army needs a
      gate of thirteen spikes. Twelve prisoners have each swapped with a double here for a day, and planted one.
      <maker>'s double has the last, and is offered a life here, with a foster child who died next door. The real
      <maker.bare> is in the camp, and comes home if the gate is stopped.
    twists:
      - text: >-
          One of the twelve dodged the swap back, and passes as <leader>, in padded clothes. The double
          is better at the job, and the original is doing hard labour.
        hint: <leader> has lately become patient and fair, wears padded clothes, and hides <food> in <leader.his> bed.
        staging: >-
          The real <leader.bare>, in rags, shouts from among the prisoners, and the padded double confesses. The
          double knows where all twelve spikes are, and will call out helpers (a reroll for pulling them) in return
          for leave to stay. Afterwards the original comes home, and will share the job if the travellers ask.
      - text: >-
          The prisoners have a plan. Every spike has been planted slightly wrong, so that the gate will open on their
          work gang and let them through first. They can't shut it on the army behind them, and would welcome a better
          idea.
        hint: Each of the thin people was seen pacing out distances, and muttering the same numbers.
        staging: >-
          The real <maker.bare> calls across: let it open, for two hundred prisoners are ready to run. But the army
          would be a minute behind them. Offered a rescue or a rising, they drop their plan and jam the army's ranks.
          That earns one reroll for pulling the spikes, or for sending the double back with tools.
    deadline: >-
      <maker>'s double stays on, dithering, and plants the last spike <due>. The gate opens, and the army comes
      through.
    ways:
      - >-
        <villain> must come out of hiding to work this side of the gate. Face <them> then, and <weakness>. With
        nobody to work it, the gate fails for good.
      - >-
        Persuade <maker>'s double to give up the offer of a life with the child, and break the last spike. It can't
        be replaced, so the army is shut out.
      - >-
        Find the twelve planted spikes, and pull them all up just as the gate opens. There is a minute to fetch the
        prisoners across, under fire, and then the worlds part for good.
      - >-
        Have <maker>'s double swap back with tools and a plan, to start a rising that wrecks the gate from the other
        side. Not all the prisoners will live through it.
    ties:
      goal: >-
        The other <pc> gave up <goal> to stay and protect these people, and died of it. <maker>'s double asks
        whether this <pc> would do the same.
      bond: >-
        The other <pc> left some last words for <friend>, and <maker>'s double has them by heart. Ask the player
        what they were, and whether this <pc> will ever say them.
      memory: >-
        The other <pc> kept the camp going with a story (<memory>), but died before the end of it. <maker>'s
        double begs to hear how it comes out, and will take a risk for whoever tells it.
      thread: >-
        Next door, the travellers had got further with <thread> before they died. <maker>'s double heard them
        talk, and can repeat one fact, which holds in both worlds.
    scheme:
      motive: to bring in an army from a universe where the war is already won
      method: sending people's doubles to prepare the way
      sign: ash has begun to drift down indoors, from no fire that anyone can find
      force: >-
        Next door, a thousand troops wait under Overseer Krail, who calls everyone by number. Here, two floating
        guns guard the stone.
      cause: >-
        <villain are> <method>, in order <motive>. The ash drifts in from that other world. In this one <villain
        are> weak, and in hiding.
      roll: >-
        Dodging the floating guns, and bringing the camp's hammer head down on the anchor stone. It splits, the guns
        drop, and <villain flee> as the army fades from sight. On a failure a shot burns the striker, and the hammer
        head skids away. | Coordination + Conflict
      workings: >-
        The ash comes through a crack in the air, as long as an arm. Beyond it is the camp's rubbish fire,
        and a prisoner who is tending it. | Food and a message can be passed through while the sentry's back
        is turned. | Coordination + Subterfuge | The crack closes, and the last of the ash is swept up and
        buried with some ceremony.
      weakness: crack the black anchor stone that holds the two worlds together
      means: >-
        The stone must be carried out into the open when the gate is worked, and only a thing from next door can
        mark it. <worker> came back from the camp clutching a hammer head, and must be coaxed into owning up to
        it. | Presence + Intuition
    castings:
      - villain: Dalek
        method: prisoners from a parallel world
        weakness: others are impure
        setting: [not the rain city]
        force: >-
          Three, patched with scrap, under Dalek Prime, whose voice cuts out in mid-threat. A thousand wait next
          door.
        cause: >-
          <villain are> <method>, in order <motive>. The tracks show through from that world. In this one only three
          Daleks survive, and they are in hiding.
        way: >-
          The Daleks of the two universes will meet at the gate. Risk being seen, and call the three impure. The army
          will shoot the very Daleks who are holding its gate open.
        roll: >-
          Counting studs aloud, and asking which are the true Daleks. Both sides open fire through the half-made gate.
          The three here are blown to scrap, and the arch falls on the rest. On a failure they agree to settle it later,
          and shoot at the speaker. | Presence + Convince
        workings: >-
          The tracks are left by patrols next door, where the worlds have worn thin. Here one can be seen,
          like a ghost, herding a line of prisoners past a dark corner. | A whisper carries across. One
          prisoner can be told that help is coming, and will spread it round the camp. | Coordination +
          Subterfuge | The tracks stop appearing, and somebody sweeps.
        means: >-
          <worker> has spent a day in the camp, and can be coaxed into drawing its masters. They have one more row
          of studs than the three here, who have patched themselves with local scrap. | Presence + Intuition
      - villain: Ice Warrior
        method: paroling captives from a parallel
        weakness: raise such a heat
        setting: [not hot]
        force: >-
          Four scouts, under Commander Izrak, who bows before giving any cruel order. A thousand warriors wait next
          door.
        cause: >-
          <villain are> <method>, in order <motive>. The frost marks where fences stand there. In this universe the
          Ice Warriors have only a few hidden scouts.
        roll: >-
          Running a flame round the ring of bonfires. The four scouts sag to their knees, and the gate fails untended.
          Izrak surrenders with a bow, and takes his scouts off the planet. On a failure a sonic blast snuffs the flame,
          and fells the runner. | Coordination + Athletics
        means: >-
          The scouts' armour can't shed heat. There is fuel enough <at store> for a ring of bonfires <at square>, which
          can be passed off as decorations for <event>. | Ingenuity + Subterfuge
        workings: >-
          The frost is thickest here, where the worlds have worn thin. It outlines a whole watchtower, and through
          it can be seen a small red sun and ranks of waiting families. | A fire kept burning on this spot thickens
          the wall between the worlds, and delays the crossing. | Resolve + Survival | The frost fences melt. The
          travellers could tell the families next door of an empty, icy planet with a healthy sun.
      - villain: Sontaran
        method: opening a second front
        weakness: single combat
        force: >-
          Six, under Major Drask, who apologises for hiding whenever he is seen. A thousand wait next door.
        cause: >-
          <villain are> <method>, in order <motive>. The marching is their army's, heard from next door. In this
          universe they have only one stranded squad, which is hiding and hates it.
        way: >-
          <villain> must come out of hiding to work this side of the gate. Face them then, and <weakness>. If their
          champion loses, the squad and the army next door both give up the gate.
        roll: >-
          Challenging Drask to a race up the rope, and winning it while he shakes the end. He salutes, shuts down the
          gate, and marches his squad away. On a failure the climber falls, and Drask happily offers a rematch. |
          Strength + Athletics
        workings: >-
          The marching is loudest here, where the worlds have worn thin. The army next door is rehearsing its
          victory parade, to orders from a loudspeaker that pokes through into this world. | Bellowed into it,
          a few wrong orders throw the parade into a day's confusion. | Presence + Subterfuge | The footsteps
          halt, turn about, and fade.
        means: >-
          The challenger picks the contest, and the result binds the army too. <maker>'s double has had years to study
          Sontarans, and can be coaxed into saying what they do worst: climb a rope. One is easily rigged <at square>. |
          Presence + Intuition
      - villain: Underking
        method: staking out a second kingdom
        weakness: refuse them three times
        force: >-
          Three, led by King Orrum, who takes a full breath between words. A hundred more wait next door.
        setting: [sky, not the rain city]
        cause: >-
          <villain are> <method>, in order <motive>. The throne that casts the shadow stands there. In this universe
          just three Underkings have woken from the rock, and they lie low.
        way: >-
          <villain> must come out of hiding to work this side of the gate, and will order everyone to kneel. Stand
          firm, and <weakness>. Deposed, they give up the gate.
        roll: >-
          Keeping twenty neighbours standing while Orrum's voice, inside their heads, three times bids them kneel. At
          the third "No" his crown cracks, the gate fails, and the kings sink into the earth. On a failure somebody
          kneels, and the count starts again. | Resolve + Convince
        workings: >-
          The shadow falls from here. Next door, on this spot, prisoners are hauling stone for a throne as
          high as a hill, and their ropes show faintly in the air. | A rope can be cut from this side, which
          stops the work and gives the haulers a day's rest. | Coordination + Craft | The shadow shortens, and
          by next noon it is gone.
        means: >-
          Next door, people refused twice and then lost their nerve. <maker>'s double was there, and can be
          persuaded to tell <locals> what came of it. Twenty of them will then stand firm. | Presence + Convince
    adventure:
      aim: to open a gate to the world where the war is already won
      cast:
        maker: to stay with the child whom <maker.he> buried, and still deserve to (this is the double)
        child: to know why <maker> keeps crying, and where the usual one has gone
        guard: never to be sent back | Camp trusty | Conflict (Restraint), Subterfuge, Intuition | Fear
        worker: to be told that it was only a dream
        healer: to eat, for as long as it lasts (this is the double, on the run)
        leader: to see everybody fed, and no questions asked about the thin sickness
        rogue: >-
          to keep a gun and extra rations (this is the double, a camp sentry) | Frightened sentry | Conflict
          (Shooting), Athletics, Intuition | Caution
        trader: to cut a dash at <event>
      henchman:
        who: guard
        text: >-
          Is a double too: a well-fed trusty, swapped in unnoticed to see that the spikes are planted. Changes sides
          on realising that the gate will make this world just like the other, with nowhere left to get away to.
      factions:
        The Blistered: Have each spent a day in the camp, and want <maker> locked up and made to talk.
        The Hosts: Have guessed that the thin ones are starving, and leave out their best food without asking questions.
      clock:
        - >-
          <maker>'s double begs for time. Nobody else can plant the last spike, so there is no swap back. The real
          <maker.bare> stays in the camp, and falls ill.
        - For a minute, the whole camp can be seen, and so can the army.
        - The camp's siren sounds in both worlds. <guard> starts to follow <child> everywhere.
      prologue: >-
        <maker> wakes, and lies quite still, feeling the blanket. In the next room <child> is complaining
        about breakfast. <maker> puts both hands over <maker.his> mouth, so as not to make a sound, and
        listens to every word.
      arrival:
        where: square
        text: >-
          <maker> knows the travellers' names, and how each of them died: ask the players. Then <maker.he> spots
          <guard> watching, claims to have been joking, and hurries off, gripping <child>'s hand. The Blistered take
          the travellers for <cover>, and ask them to look into the thin sickness, which has struck twelve people.
          <leader> says that it always passes overnight, and is best left alone.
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
            <maker> has an old scar that was not there before, and <child> has noticed. Taken aside, the double tells
            the truth: <maker.he> too fostered <child>, who died in the camp's first year. The double has hidden a black
            spike, which only the hand that brought it over can plant or break, and only willingly. Planting it is the
            price of staying, and breaking it means going back. What would the travellers do?
          clue: The double must report every night <at shrine>.
          test: Awareness + Intuition
        - name: Twelve Small Errands
          where: edge
          pointer: Each thin person slipped off alone for a few minutes, and <worker> went towards <edge>.
          text: >-
            A black spike has been driven in here, one of a ring of twelve, and the rest are easily traced. Whoever
            grips it sees this spot in the other world: fences, smoke, and an army drawn up. Pulling it out brings a
            sentry's shot through the hole, and the other eleven drag it straight back. All would have to come up at
            once.
          clue: A thread of cold runs from each spike to <shrine>.
          test: Awareness + Technology
          rolls:
            - >-
              Ducking the shot. Failure means a burnt arm, and a sentry posted at every spike. | Coordination +
              Athletics
      herring:
        clue: <trader> has lost a lot of weight, and bursts into tears at the sight of <food>.
        truth: <trader.he> is trying to get into <trader.his> best clothes in time for <event>.
      shortcuts:
        - >-
          Pulling up all twelve spikes early. It would work, but <maker>'s double warns that the prisoners can't
          escape until the gate is being worked. They would be stranded, with the real <maker.bare>. Helpers posted
          now earn a reroll for the finale's pull. Pulling regardless ends the story, at that price.
        - >-
          Taking the last spike, or locking up the double. Only the double can plant it, so the gate must wait: hold the
          clock for a day. Only the double can break it, and won't yet. Then <villain seize> <child>, and <~demand> both
          spike and double <at square>. Play the finale.
        - >-
          Working or smashing the machine <at shrine>. Ingenuity + Technology makes it swap one local for a double, and
          then it burns out. It can't move the travellers, whose doubles are dead, or <maker>'s double, whom the spike
          holds here. The gate doesn't depend on it. Found out either way, <villain decide> not to wait: play the finale
          within the hour, with one reroll.
      trouble:
        name: Over the Wall
        where: store
        text: >-
          <healer>'s starving double dived into the swapping machine an hour ago, and is now barricaded in here. <guard>
          slyly sets off the camp's one recall flare, which burns away. For five minutes the place is in both worlds at
          once, though only the runaway can be taken across. A searchlight swings towards the travellers. Behind it
          comes a sentry, who is <rogue>'s double, and far behind the sentry, the camp's conquering army. There is a
          terrified prisoner to hide or hand over, and hiding <healer.him> leaves the real <healer.bare> in the camp.
        rolls:
          - >-
            Hiding the runaway. On a failure <healer>'s double is dragged back, and the travellers are seen. |
            Coordination + Subterfuge
          - Playing ghosts to the sentry, who helped to bury them. Failure brings a wild shot. | Presence + Convince
      revelation:
        name: Both Sides of the Glass
        where: shrine
        text: >-
          A machine hidden here works the swaps, and makes a window in the air. At dead of night <villain come> up from
          a pit beneath it. The glare hides anyone who keeps behind the machine. <they confer> with the winning side:
          one spike more, and the army marches. When <they have> gone below again, the real <maker.bare> creeps up to
          the far side, in camp rags, with the real <guard.bare>, who has been there for weeks, and any others who are
          still swapped. They ask after <child>, and pass on what the prisoners think would work: <weakness>.
      cliffhanger: >-
        The window takes the travellers for strays from the far side, where their bodies lie, and sucks them in. They
        are in the camp, beside their own graves, and the way back is closing.
      escape:
        name: Here Lie the Travellers
        where: shrine
        look: In this world the place is a fenced ruin, with a row of graves in it.
        text: >-
          With no living doubles to swap with, they have only the window, which will pass nobody else, and shuts in
          three rounds. <rogue>'s double, on sentry duty, is raising a gun. A prisoner's crowbar would wedge the gap,
          and a smoking rubbish fire would give cover. On each grave hangs something that its owner always carried: ask
          the players what, and let it help. Once back, they can go where they please.
        rolls:
          - >-
            Holding the gap and getting through. On a failure the last one through is shot in the leg, and leaves
            something precious behind. | Strength + Athletics
      counterstrike:
        name: Security
        where: lodging
        text: >-
          <villain have> lost patience, and <~come> by night for a hostage. Each home that <they pass> flickers
          into its ruined twin, with holes for floors. <maker>'s double stands in front of <child>, holding a
          mallet. <guard> is ordered to take the child, and must choose a world. If that fails, <villain seize>
          <worker> instead, and <~leave> word that the spike is to be brought to <square>.
        rolls:
          - >-
            Carrying <child> across floors that come and go. On a failure <child.he> is taken, and is the finale's
            hostage. | Coordination + Athletics
          - Winning over <guard>. On a failure <guard.he> guards the hostage to the end. | Presence + Convince
      finale:
        name: The Thirteenth Spike
        where: square
        clues:
          - Through the window, the army can be seen forming up to face <square>.
          - <guard> has marked a spot <at square>, at the very centre of the ring.
          - The prisoners have been ordered to build a great arch on their side of <square>.
        text: >-
          When the last spike is due, or <villain are> provoked, both worlds appear here at once. <maker>'s double is on
          the mark with the spike and a mallet. <villain have> come into the open to work the gate, with <child> as a
          hostage. If the travellers have the child safe beside them, the hostage is <worker> instead. <guard> holds the
          hostage but hasn't the heart to do harm, and changes sides if asked where there will be left to run to, which
          earns a reroll. Next door the prisoners stand between the army and the gate's arch, watching for a signal.
          Doubles who touch hands now swap, with whatever they carry, and tools lie to hand. After three failures the
          army is through.
        tactics: >-
          First <villain order> the double to strike. If threatened, <they call> for covering fire from next door, which
          comes through weakly. The blow must be willing, so <they threaten> the hostage only as a last resort. Any win
          frees the hostage.
        rolls:
          - >-
            Crossing the open ground under fire, to spring the trap on <villain>. <they flee>, and the gate fails
            untended. On a failure a traveller is shot in the leg. | Resolve + Conflict
          - >-
            Talking <maker>'s double into breaking the spike. It snaps like an icicle, the army fades in mid-stride, and
            <villain flee>. The double has time for one goodbye, and fades too. On a failure the double won't listen
            again until <child> asks. | Presence + Convince
          - >-
            Sending helpers to the twelve spikes, to pull on hearing <signal>. All come up together, the arch falls in
            front of the army, the prisoners run across, and <villain flee>. On a failure one sticks, and a traveller
            must run there under fire. | Presence + Convince
          - >-
            Getting <maker>'s double to the real <maker.bare>, with an armful of crowbars, to swap back. The prisoners
            topple the arch and take the camp, and <villain flee>. The double lives, free, but nine others don't. On a
            failure a shot drives the pair apart. | Coordination + Subterfuge
      resolution: >-
        No army is coming. As the worlds part, anybody who is still swapped into the camp stumbles home. If the spikes
        were pulled, <locals> have two hundred doubles to house. Otherwise the prisoners stay next door, and there is
        just time to throw them one thing. If <maker>'s double broke the spike or swapped back, <child> asks where the
        sad one went. If not, there are two of <maker>, and only one <child.bare>. What do the travellers say?
      aftermath: >-
        Next morning nobody wakes up thinner. It is an ordinary breakfast, and people take a very long time over it.
  - name: Thirty of the same detective
    weight: 0.4
    theme: parallel universe
    any-scheme: true
    genres: [comedy, hard-boiled]
    villain: [schemer, trader, time-traveller, not beast, not lawkeeper]
    methods: [tempting, draining, not controlling]
    setting: [metal, not the rent party, not the brass casters' street, not the city of books, not the stone city]
    prefers: [machines, sky, writing, not isolated, not transient, not the home-front village, not the cotton town,
      not the electronics market, not the foot of the lift, not the frost fair, not the robots' town]
    titles: [The Long Arms of the Law, No Crime Has Been Committed, Out of Their Jurisdiction]
    opening: >-
      Someone with an eyepatch arrests you for stealing <treasure>. Then you are arrested again, by the same person with
      two eyes and a magnificent hat. Both are doubles of <guard>. Thirty have turned up, and each has had a tip-off
      about you. None will listen to the original, who has noticed that <sign>. <treasure>, meanwhile, is exactly where
      it has always been.
    cause: >-
      <villain are> <method>, in order <motive>. One world is not enough, so <they have> begun opening doors to
      others.
    truth: >-
      A door between worlds shuts within the hour, unless somebody from the far side stays here willingly. So <villain>
      paid <rogue> to rob thirty worlds in a mask, and be chased home by each one's best detective. A tip-off blames the
      travellers, and no detective will let a rival have them. They are thirty doorstops. <rogue> could clear the
      travellers by confessing, but would be jailed in another world, and has an old father to look after.
    twists:
      - text: >-
          The detective in the hat has solved the case, and been bought with a promise that <guard.his> own world will
          be spared. It is a lie: <villain have> marked that world "First to go".
        hint: The detective in the hat has never asked for <treasure> back, and keeps losing evidence.
        staging: >-
          Whenever the detectives begin to agree, Hat starts a new quarrel. Then a note from behind the screen flutters
          to a traveller's feet. It lists the thirty worlds, with Hat's marked "First to go". Shown this, Hat confesses
          and changes sides, which earns a reroll on any way out. Afterwards <guard.he> resigns, and goes home
          bareheaded.
      - text: >-
          The detective with the eyepatch is sick of being feared, and means to stay and take over the original's quiet
          life. That would hold one door open, whatever the rest do.
        hint: Eyepatch has been practising the local <guard.bare>'s walk, and asking what <guard.he> has for breakfast.
        staging: >-
          The local <guard.bare> barks an order, and a figure in an eyepatch says "Sorry". The patch was only ever for
          show, and Eyepatch has bullied the original into swapping. Told that a hero may retire, Eyepatch swaps back
          and agrees to go home, which earns a reroll on any way out.
    deadline: >-
      Held so long, the doors stick open for good <due>. <villain lock> up the visitors, and <~fall>
      on thirty worlds that have lost their best detectives.
    ways:
      - Get thirty jealous detectives to work as one squad. Corner <villain>, and <weakness>.
      - >-
        Find the loot <at store>, and talk each detective into settling for that. None will be the first to give up, so
        all must step home at the same moment.
      - >-
        Persuade <rogue> to confess, whatever it costs, and name <villain>. Only the original has the authority to
        arrest <them>. With the case closed, the thirty will go home.
    ties:
      goal: >-
        The detective with the eyepatch once arrested another <pc>, who had gone much too far for the sake of
        <goal>. Ask the player what the charge was.
      bond: >-
        In one of the thirty worlds, <pc> and <friend> are a notorious pair of criminals, and one detective has
        been after them for years. Ask the player what they are wanted for, and which is the brains.
      memory: >-
        Asked for an alibi, <pc> has to account for a day long past (<memory>). Three detectives have files on it,
        and in each world it ended differently. Ask the player which ending stings.
      thread: >-
        Eleven of the detectives once arrested the same odd stranger, who raved about <thread>. Comparing their
        accounts, they find a single fact on which they all agree, and it is true.
    scheme:
      motive: to plunder many universes from one safe base
      method: opening doors to parallel worlds with a skeleton key
      sign: draughts blow from all directions, each smelling of a different dinner
      force: >-
        Two clockwork bailiffs, Item and Ditto, guard the key's owner. Item reads out a receipt for everything that
        it grabs.
      cause: <villain are> <method>, in order <motive>. The draughts blow through those doors.
      way: >-
        Get thirty jealous detectives to make a diversion for the original, whom nobody watches. <guard.he> can then
        <weakness>.
      roll: >-
        Getting thirty detectives to rush the bailiffs, while the local <guard.bare> strolls behind the screen and
        turns the key. <villain are> gone with a click, locked out of every world. On a failure they all go for the key
        themselves. | Presence + Convince
      workings: >-
        The draughts all meet here, where thirty handcarts stand ready. Each is labelled with what is worth taking
        from one world. | Shown their own labels, the visitors begin to see that this is more than a theft. | Presence +
        Convince | The draughts drop, and everybody can smell their own dinner again.
      weakness: turn the skeleton key backwards, which locks its owner out of every world
      means: >-
        The thief's glass keys were cast from the skeleton key, which hangs at its owner's back. Its case lies here,
        with a warning in tiny script. The bailiffs' list of people to watch has thirty detectives on it, and leaves out
        the local <guard.bare>. | Ingenuity + Knowledge
    castings:
      - villain: The Master
        method: dupe prop open doors
        weakness: coax out a boast
        force: >-
          Alone. He dares not use his weapon, since the accused are his bait, and one death would unite the thirty. He
          straightens his gloves before each lie. His TARDIS stands behind him, disguised as a pillar.
        cause: >-
          <villain are> <method>, in order <motive>. The knocks are his, as he sounds the walls for thin places.
        way: >-
          Talk thirty proud detectives into calling the crime a bungler's work. Stung, <villain> will boast before the
          crowd. He flees once he is exposed.
        roll: >-
          Leading thirty detectives in a list of the culprit's blunders. The Master flings down the screen to correct
          them, hears himself confess, and bolts for his TARDIS. On a failure they can't agree on the blunders, and he
          only smiles. | Presence + Convince
        workings: >-
          <villain have> been sounding the walls for thin places, four knocks at a time, and a map of them is here. It
          has thirty pins, and a date of conquest beside every one. | The map, shown round, gets the visitors
          to agree on something for the first time. | Presence + Convince | The knocking stops. Thirty worlds
          are sent his description.
        means: >-
          He can't bear to be underrated. Each of the detectives can be coaxed into finding one thing that a really
          clever criminal would have done better. | Presence + Convince
      - villain: Slitheen
        method: expendable local partner
        weakness: something sour
        force: >-
          Three, each in a stolen skin. The stout stranger is Aunt Brel Fotch, who giggles whenever she names a price.
        setting: [sky]
        cause: >-
          <villain are> <method>, in order <motive>. The stout stranger is their valuer. They need doorways that will
          last through years of hauling.
        means: >-
          The stout stranger once fled from a dish of pickles. <leader> can be talked out of enough vinegar to fill
          thirty flasks. | Presence + Convince
        way: >-
          Arm thirty jealous detectives with vinegar, which burns Slitheen skin. Acting as one squad, they can drive
          <villain> off.
        roll: >-
          Getting thirty detectives to throw their vinegar over the screen on one word of command. The Slitheen burst
          out of their skins, smoking, and teleport away for good. On a failure each gives the word separately, and they
          drench one another. | Presence + Convince
        workings: >-
          A spare skin hangs here, airing, beside thirty bills of sale. The partnership papers give <rogue> a half
          share, payable on death. | The small print can be puzzled out, and read to <rogue>. | Ingenuity + Knowledge |
          Thirty buyers want their deposits back, and know where the family lives.
      - villain: The Cabinet
        method: sending a thief ahead
        weakness: prizes most is a fake
        force: >-
          Alone, and crouching, for it is twice a person's height. It rattles its drawers when pleased, and dusts
          whoever it is holding.
        cause: >-
          <villain are> <method>, in order <motive>. It prizes this world as the original.
        way: >-
          Get the jealous detectives to pool their histories, which show that this world is only an offshoot. Face
          <villain>, and <weakness>.
        roll: >-
          Pulling down the screen, and having the detectives read out their notebooks in order. The Cabinet hears that
          its "original" is only an offshoot, and cracks across. Out fall its drawers, and drafts of the tip-off. On a
          failure they all read at once. | Ingenuity + Convince
        workings: >-
          A case of thirty-one small drawers stands here, beside a box of glass tags. The top drawer is lined
          with velvet and marked "The Original". It is meant for <here>. | Muddling the tags leaves <villain>
          flustered. | Coordination + Subterfuge | The tags chime, and fall to dust. Everything is one of a kind again.
        means: >-
          <trader> has noted that a forged stamp once cracked the Cabinet, and added, "Which world came first?" Laid
          side by side, the visitors' notebooks answer that. This one branched off Eyepatch's nine years ago, when
          somebody sneezed. | Ingenuity + Knowledge
    adventure:
      aim: to keep thirty detectives quarrelling until their doors stick open
      cast:
        guard: >-
          to be good for something, among thirty who all did better | Overlooked plodder | Intuition (Local
          knowledge), Athletics, Conflict | Duty
        rogue: >-
          to get the travellers off without owning up | Guilty burglar | Subterfuge (Locks), Convince, Intuition | Guilt
        trader: to sell thirty of something that is supposed to be unique
        leader: to stop having to feed them all
        child: to collect the whole set of names
        elder: to have amounted to something
      henchman:
        who: trader
        text: >-
          Stores the loot, wrote the tip-offs, and tells each detective that the others are about to give up. Has been
          promised a branch in every universe. Changes sides on hearing from the detectives that every other
          <trader.bare> trusted a partner once too often, and is locked up.
      extras:
        Eyepatch: >-
          The toughest of <guard>'s thirty doubles. Wants a confession. These figures serve for the rest. | Hard-bitten
          detective | Conflict (Restraint), Intuition, Athletics | Duty
        Hat: >-
          The cleverest of the thirty. Wants an audience. | Great detective | Intuition (Deduction),
          Knowledge, Convince | Pride
      factions:
        The Hard Cases: Led by Eyepatch. They want to lock up everybody, and sort it out afterwards.
        The Great Minds: Led by Hat. They want everybody gathered in one room, to hear a theory.
      clock:
        - The visitors arrest <leader>, and then begin on each other.
        - The doors stop flickering. Weather and <animals> from other worlds wander in and out.
        - The visitors vote the local <guard.bare> a disgrace to the name, and stop speaking to <guard.him>.
      prologue: >-
        <guard> is making the night round when a hand falls on <guard.his> shoulder. "What's your business
        here?" says a familiar voice. They look at each other. Two more hands fall, one on each of them.
        "Nobody move," says the same voice.
      arrival:
        where: hall
        text: >-
          The travellers are questioned by a kind one, a nasty one, and a queue. Let each player invent a visiting
          detective. Each has the same note: "Your thieves will be the next strangers to arrive." <leader> keeps this
          world's <treasure.bare> here, in plain view, and wants to know who is paying for all the <food>. The local
          <guard.bare>, who has never solved anything, believes the travellers to be <cover>. While the thirty dispute
          whose prisoners they are, <guard.he> bails them, and asks humbly to come along.
      leads:
        - name: Thirty Descriptions
          where: square
          pointer: Every one of the visitors got a glimpse of the masked thief, and no two have compared notes.
          text: >-
            Thirty doors stand here with no walls round them, each guarded by its detective. <child> has noticed that
            one began to close when its owner popped home for a clean shirt. Flattered or challenged, each visitor gives
            up one detail of the thief. Put together, they make a pair of ears that the local <guard.bare> knows for
            <rogue>'s. <guard.he> is shouted down.
          clue: All thirty lost the thief in the same place, near <depths>.
          test: Presence + Convince
        - name: A Glut on the Market
          where: store
          pointer: <trader> has quietly offered <treasure> to six different buyers.
          text: >-
            At the back are thirty versions of <treasure>, each a little different: scorched, gilded, left-handed.
            Whoever ordered the thefts has never come to look at them. On <trader>'s desk is a spoilt copy of the
            tip-off. Then Eyepatch bursts in, finds the travellers holding the goods, and seizes the lot as evidence.
          clue: <trader>'s accounts show that the storage is paid for by somebody <at depths>.
          test: Awareness + Knowledge
          rolls:
            - >-
              Explaining, or getting away. On a failure they lose an hour under arrest. | Presence + Convince
        - name: A Well-Wisher
          where: lodging
          pointer: >-
            Somebody has sent the travellers a loaf with a file in it. The local <guard.bare> knows <rogue>'s baking.
          text: >-
            <rogue> is in bed with blisters, after thirty chases in one night. Pressed, <rogue.he> admits to the thefts,
            but only in private. <rogue.he> was given thirty glass keys, each of which opened one door and fell to dust.
            The orders were odd: make plenty of noise, and don't run too fast. <rogue> never meant strangers to take the
            blame. But a prisoner who is marched through one of those doors will never get back, and <rogue.he> has an
            old father to look after.
          clue: <rogue> was paid by a voice behind a screen, <at depths>.
          test: Presence + Intuition
      herring:
        clue: In nineteen of the thirty worlds, <elder> is a criminal mastermind.
        truth: In this one <elder.he> never got round to it, and is rather wistful to hear of it.
      shortcuts:
        - >-
          Handing <rogue> to the detectives. <rogue.he> denies everything, and each of the thirty adds one more name to
          the gang. They still can't agree on who gets the prisoners.
        - >-
          Telling the detectives that they are doorstops. Each sees the danger at once, and says that the other
          twenty-nine should go home. That earns a reroll for sending them off together. Any who are thrown through
          their doors come straight back.
        - >-
          Leaving in <ship>, or hiding there. The thirty settle down happily to a siege, which suits <villain> very
          well. Move the clock on a step.
        - >-
          Calling everyone together early. The thirty argue over who should take the chair until the last hour. Play the
          finale, with a reroll.
      trouble:
        name: Extradition
        where: square
        text: >-
          One of the Hard Cases, called Whiskers, chains a traveller's wrist and bolts for home. On the far side it is
          snowing, and the door begins to narrow. <trader> screams for help, far more upset than seems natural. The
          other twenty-nine seize the prisoner's legs, and haul. Whiskers won't let go, and is dragged back in the end.
          The door springs wide again. From the ground, the prisoner glimpses <villain> watching anxiously from
          cover, and then hurrying off towards <depths>.
        rolls:
          - Slipping the chain in the tug of war. Failure means a wrenched shoulder. | Coordination + Subterfuge
          - >-
            Getting the twenty-nine to pull together. Success shows them that they can, and earns a reroll in the
            finale. On a failure they fall in a heap, and it takes all afternoon. | Presence + Convince
      revelation:
        name: Thirty Doorstops
        where: depths
        text: >-
          <villain have> a model of the thirty doors here, each wedged open with a little detective. <they are> telling
          <trader> the whole plan: keep the fools quarrelling a little longer, and the doors will stick. No other trick
          would keep anybody here so willingly, and it won't work twice. If disturbed, <villain shout> "Stop, thief!"
          and <~get> away as the detectives pile in on the travellers. Disturbed or not, <trader> leaves behind a
          notebook, kept as insurance, which suggests how to beat <villain>: <weakness>.
      cliffhanger: >-
        <villain> knew that they were there. A spare door opens under the travellers' feet, on a world where <here> is
        at the bottom of the sea.
      escape:
        name: The Thirty-First Door
        where: depths
        text: >-
          <villain leave> them to it. The door will shut within the hour, and the water is pouring up through it now.
          The table with the model on it is just big enough to serve as a lid, and would float as a raft. The local
          <guard.bare> can be heard outside, humbly knocking, and has a rope.
        rolls:
          - >-
            Getting everyone out of the water. On a failure they are washed up outside, bruised, and the clock moves on
            a step. | Strength + Athletics
      counterstrike:
        name: A Loose End
        where: lodging
        text: >-
          <villain have> heard that <rogue> is wavering, and <~come> by night to silence the only witness. <trader> is
          told to bar the door and start a fire, and must do it or back out. Whichever happens,
          the place is soon ablaze, and <villain are> gone. Thirty detectives arrive, and start measuring footprints.
        rolls:
          - >-
            Bringing out <rogue> and <rogue.his> old father. On a failure both live, but the rescuer is burnt. |
            Strength + Athletics
          - Making <trader> back out. On a failure <trader.he> blames the travellers for the fire. | Presence + Convince
      finale:
        name: Everybody in One Place
        where: square
        clues:
          - >-
            <villain have> suggested a public hearing <at square>, to settle who gets the prisoners. It should last for
            ever.
          - <trader> has been paid to put up a large screen <at square>, and not to look behind it.
          - <villain mean> to be <at square>, beside the doors, at the moment when they stick.
        text: >-
          The thirty meet among their doors, in the last hour, to settle who gets the travellers. They have the loot on
          a table, and are all explaining the case at once. The accused may speak and move about. <rogue> hovers at the
          back of the crowd, beside the local <guard.bare>, who wasn't invited. <villain wait> behind a large screen,
          passing notes to <trader>. Each failure starts a quarrel that uses up twenty minutes, and after the third the
          doors stick.
        tactics: >-
          If threatened, <villain ask> which detective is in charge, which starts a brawl. When losing, <they offer> to
          surrender to the greatest of the thirty.
        rolls:
          - >-
            Getting thirty detectives to close in on one word of command, and using <villain>'s weakness. <they flee>,
            and the case is closed. On a failure they arrest one another. | Presence + Convince
          - >-
            Handing each detective the right piece of loot, and counting to three. All step through, and the doors begin
            to close. <villain give> up and <~run>, with the local <guard.bare> in pursuit. On a failure each waits to
            see the others go. | Presence + Intuition
          - >-
            Bringing <rogue> to confess, and point at the screen. <leader> rules that false tip-offs are a crime, and a
            local one. The local <guard.bare> says, "You're under arrest," and the thirty, who all respect the law, pile
            on as deputies. <villain are> led away in chains. On a failure <rogue> thinks of <rogue.his> father, and
            says that it was nothing. | Resolve + Convince
      resolution: >-
        By now even the detectives have seen through the tip-offs, and worked out who the thief was. They count the case
        closed and take their loot home, and door after door shuts. Eyepatch leans back through the last doorway, and
        gruffly demands <rogue>, who would never get home again. The thefts broke no law here. The local <guard.bare>
        asks the travellers to rule on it.
      aftermath: >-
        <guard> makes the night round alone, and finds a magnificent hat left on a post. It fits, of course.

  - name: The discarded world
    theme: parallel universe
    genres: [science fiction, horror]
    villain: [scientist, time-traveller, ancient, not beast, not lawkeeper]
    methods: [building, draining, not controlling]
    clashes: [forged]
    setting: [not the eel channels, not the terraced headland, not the whalebone village, not the mound city, not
      the wildlife conservancy]
    prefers: [sky, not city, not transient, not television, not present, not marram sands, not the apple port,
      not the opal town, not the last resort, not the home-front village, not the radar island,
      not the mammoth-bone camp, not the ochre shore, not the road station, not the summer pasture,
      not the stone village, not the robots' town]
    titles: [The Wrong Half, Second Best, The One We Didn't Keep]
    opening: >-
      You land the day after a fire. <leader> had to choose where to fight it, and lost the public stores. Since then
      colours have been fading, food has had no taste, and <sign>. Beyond <edge> the world now ends in blank white,
      which is closer than it was this morning. <leader> sits staring at half a clay token, saying, "But I always get it
      right."
    cause: >-
      <villain are> <method>, in order <motive>. To finish the work <they need> far more power, and <~get> it by
      burning spare worlds.
    truth: >-
      <villain give> <leader> tokens to snap before hard choices. A snap makes two worlds, one for each choice, and each
      keeps half the token. A hidden furnace, which can't be replaced, stands in both and burns the worse to blank
      white. So <leader> remembers being right nine times running. The fire was the tenth choice, and the travellers
      have landed in the losing world. A crawlway under the furnace leads to the lucky one, where the locals' doubles
      are feasting.
    twists:
      - text: >-
          The lucky world lost something too. The choice that cost the stores here saved <child>, who was asleep in
          the fire's path. Next door <child.he> died, and the feasters are hiding their grief. If they mourn openly,
          theirs is hardly the better world, and the furnace falters.
        hint: Faint voices come out of the white, drinking a toast to <child>. One of them breaks down.
        staging: >-
          The feasters drink to an empty seat, then see <child> among the ghosts, and cry out. Their grief brings the
          scales nearly level, and the furnace falters. They will now help with any way out, which earns a reroll.
          Joining the token restores <child> to them; otherwise a gap stays open for visits.
      - text: >-
          <ship> couldn't tell the worlds apart, and landed in both. The travellers' doubles are making a bomb, which
          won't dent the furnace but will blow back into this world. They think it empty, and will believe nobody but
          their own other selves.
        hint: Faint voices come out of the white. They are the travellers' own, arguing about the length of a fuse.
        staging: >-
          The travellers' doubles have been busy in their own ship, ever since <villain> told them that this world's
          people are only smoke. Now they roll a barrel against the furnace, and light a long fuse. The blast would
          destroy this world. Each player plays their own double, and one secret that only they could know gets the fuse
          pinched out. The doubles then help, giving one reroll. Seeking them out before the finale earns the same help.
          Whatever the ending, the two ships and crews slide back into one on take-off.
    deadline: >-
      The white swallows the last of this world <due>, with everyone in it. Next door, <villain
      hand> over a new token.
    ways:
      - >-
        Crawl through to the lucky world, steal up on <villain>, and <weakness>. Untended,
        the furnace goes out.
      - >-
        Talk the lucky <leader.bare> into giving up being always right, and joining the halves of the token. The
        worlds become one again, which bursts the furnace.
      - >-
        Rouse people who have lost heart, and get them to share their hoards and forgive <leader>, until this world is
        as good as the other.
        Unable to choose, the furnace cracks.
      - >-
        Lead a crowd through to plead with their doubles, who would rather not know. Then drown the furnace from
        both sides at once, under the eyes of <villain>.
    ties:
      goal: >-
        <pc> finds a token that holds its own fire, and needs no furnace. It would make sure of one choice about <goal>,
        and burn another <pc>. Does <pc> keep it?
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
      force: >-
        Two iron stokers with shovels tend the furnace. The foremost, Clinker, announces the weight of everything
        that it burns.
      cause: <villain are> <method>, in order <motive>. The flakes are this world's ash.
      way: Crawl through to the lucky world, rob <villain>, and <weakness>.
      roll: >-
        Crawling through, dodging the shovels, and slipping the trick knot. The tokens pour into the furnace, which
        coughs and dies. <villain are> left stranded, and <~beg> for a lift. On a failure Clinker shovels the thief back
        down the crawlway. | Coordination + Subterfuge
      workings: >-
        The flakes are the world itself, coming apart. They are sucked into a flue here, which glows with
        all the missing colours. | Blocking the flue holds the white back for half a day. | Strength + Craft
        | The flakes drift down again, and settle into the things that they came from.
      weakness: tip the whole bag of unused tokens into the furnace, which chokes on so many worlds
      means: >-
        The bag never leaves <villain>, and is tied with a trick knot. <leader> has watched it undone ten times,
        and can be steadied enough to show how. | Presence + Intuition
    castings:
      - villain: Cyberman
        method: testing every decision both ways
        weakness: give them back their feelings
        force: >-
          Five, all next door, under Cyber-Leader Nine, who refers to this world's people in the past tense.
        cause: >-
          <villain are> <method>, in order <motive>. Their Cybermats stamp a cross on whatever is to be deleted.
        roll: >-
          Crawling through, and striking the Leader's chest just where the weeping one showed. All five feel what they
          have deleted. They tear the furnace apart, and then stop for ever. On a failure the blow glances off, and the
          striker is thrown back through. | Coordination + Conflict
        workings: >-
          Cybermats return here to be inked. The cross means "not required", and a screen shows the other
          world's people, each with a tick and a date for conversion. | A Cybermat can be reset to stamp
          ticks, and the white goes round whatever it marks. | Ingenuity + Technology | The crosses wash off,
          and the conversion dates pass like any other day.
        means: >-
          A Cyberman was left on this side as waste, and stands fading <at shrine>. Its device has failed. Weeping, it
          shows where the Leader wears the device that governs all five, and how hard to strike. | Presence + Intuition
      - villain: Dalek
        method: splitting off spare universes
        weakness: feeds power to their armour
        force: >-
          Four, all next door, under Dalek Engineer Vek, who reads out the fuel level after every threat.
        cause: >-
          <villain are> <method>, in order <motive>. The voice is their fuel gauge, counting what is left of this one.
        roll: >-
          Crawling through, and swinging the long hammer at the dish. It buckles, the furnace goes out, and four Daleks
          wind down in mid-threat, for good. On a failure a shot halves the pole, and singes whoever holds it. |
          Strength + Conflict
        workings: >-
          The voice is a fuel gauge, left here to measure the burning. It counts down what remains of this
          world, and shows the ship's tanks to be nearly full. | Made to read empty, it slows the furnace for
          half a day. | Ingenuity + Technology | The counting stops at four, and the time ship never flies.
        means: >-
          With their ship crippled, the Daleks draw power from a dish on the furnace, which opens only for the last
          of the burning. A long pole and a lump of wreckage from the fire make a hammer that will reach it. |
          Ingenuity + Craft
      - villain: Axon
        method: giving away perfect luck
        weakness: overload them
        force: >-
          Four golden figures, all next door. The one called Aurel speaks, and calls everything "a gift".
        cause: <villain are> <method>, in order <motive>. They feed through the golden roots.
        way: >-
          Drag a cable from the engines of <ship> through the crawlway, within reach of <villain>, and <weakness>.
          Untended, the furnace goes out.
        roll: >-
          Hauling the cable through, and offering it to Aurel as a gift. The Axons swell, blaze and crumble to gold
          dust, and the furnace goes out. On a failure a tendril whips the cable away, and it must be fetched from under
          the feast. | Presence + Subterfuge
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
        force: >-
          Alone, with a scalpel and a floating recorder. She greets everyone by full name, and never looks at the
          furnace.
        cause: >-
          <villain are> <method>, in order <motive>. The voice is her recorder, listing those who are to burn.
        workings: >-
          The voice belongs to a floating recorder, which comes home to this spot. It has nine lists of the
          same names, and is finishing a tenth. <villain learn> every list by heart. | It will carry a message to
          her, in the voices of anyone who can be roused to speak. | Presence + Convince | Her people's minds
          are put to sleep, unharmed, until a kinder fuel is found.
        means: >-
          <villain> won't listen until she has met somebody whom she threw away. <elder>'s grey double, who hides <at
          shrine>, escaped from a burned world, and can be persuaded to face her. | Presence + Convince
        way: >-
          <elder> has a double who escaped from a burned world. Bring that terrified witness before <villain>, and
          <weakness>. She puts out the furnace herself.
        roll: >-
          Bringing <elder>'s grey double through, and asking whether her people would want to be kept alight this way.
          She looks at the furnace at last, puts it out, and gives herself up. On a failure she recites her people's
          names, to drown the question. | Presence + Convince
      - villain: The Widow of Hours
        method: devouring the futures that are
        weakness: laugh at her
        force: >-
          Alone, in a veil, with an hourglass. After each thing that she says, she waits to be thanked.
        cause: >-
          <villain are> <method>, in order <motive>. She has already eaten this world's next week.
        way: >-
          Crawl through to the feast, where <villain expect> to be adored. Brave her anger, show her up as a beggar
          living on scraps, and <weakness>. Untended, the furnace goes out.
        roll: >-
          Crawling through with <leader>, to do the impression of her licking out a jar. One feaster snorts, then all of
          them. She dwindles to a veil and a pinch of sand, and the furnace goes out. On a failure nobody dares, and her
          glare costs the speaker a year. | Presence + Craft
        workings: >-
          Everybody's next week is here, running as sand into a row of jars. In each can be seen small things that were
          going to happen: a birthday, a mended quarrel. | All but one are already drained to the dregs. That one can be
          carried back to its owner, who stands up and starts making plans. | Coordination + Intuition | The sand runs
          back, and everyone is suddenly very busy next week.
        means: >-
          <leader> once caught <villain> licking out an empty jar, and can be coaxed into doing an impression. It is
          the first thing that has made anyone here laugh. | Presence + Convince
    adventure:
      aim: to burn this world down to the last crumb, and start on the next
      cast:
        leader: to wake up and find that <leader.he> is the other one
        worker: >-
          to rebuild, whether or not there is any point | Stubborn rebuilder | Craft (Building), Athletics,
          Survival | Hope
        scholar: to be taken across before the end
        elder: not to lose a second world (this is the grey double)
        child: to get back a <keepsake> that was left inside the white
        rogue: not to be blamed for the fire
      henchman:
        who: scholar
        text: >-
          Keeps people calm and still for <villain>, since a world that has given up burns more evenly. Has been
          promised a place next door. Changes sides on seeing that the place is already filled, by <scholar.his> own
          double.
      factions:
        The Sitters: Have stopped eating and talking, and wait with their faces to the white.
        The Rebuilders: Clear the ashes in a fury, and will turn on <leader> if they learn about the token.
      clock:
        - The white creeps over <edge>. Red and yellow are gone from the world.
        - The white takes the outlying homes. The Sitters begin to walk into it, in ones and twos.
        - >-
          Sounds arrive late and faint. <leader> goes to stand at the very brink, and will come away only if asked
          kindly.
      prologue: >-
        Smoke, and shouting. "Which way do we send the water?" <leader> turns aside, smiles, and snaps
        something small. "Left," <leader.he> says, as calmly as ever. The fire goes right. The smile stays on
        for quite a long time.
      arrival:
        where: square
        look: Everything is as pale as an old picture, and people sit about doing nothing.
        text: >-
          <ship> lands with a jolt, and won't leave: there is no longer anywhere outside to go. <scholar> takes
          the travellers for <cover>, and advises them to sit down and rest. <child> leads them to the white, and
          throws in a burnt stick, to show them. It doesn't land. Whatever the white has taken will come back only
          if it is stopped in time.
      leads:
        - name: Nine Right Answers
          where: hall
          pointer: Until yesterday, <leader> had not made a mistake for a year.
          text: >-
            <leader> was a ditherer until <villain> offered the tokens, and never asked what became of the other
            choice. Held to the ear, the half token carries the sound of a feast, and <leader.his> own voice making
            a speech. It strains towards its other half: joined, they would make one world, with everyone alive who
            lives in either.
          clue: Each new token was collected from <depths>.
          test: Presence + Intuition
        - name: One Bright Patch
          where: workshop
          pointer: There is still some colour <at workshop>, where <worker> is sorting what the fire left.
          text: >-
            <worker> is sharing out scraps from the ashes of <store>. Wherever someone does a kind or stubborn
            thing, the colour comes back and the white slows, as if something were still weighing this world up.
            Then a stack of charred wreckage falls on a Sitter, who does not even call out.
          clue: The colour drains away along the floor in threads, all running to <depths>.
          test: Awareness + Science
          rolls:
            - >-
              Lifting the wreckage. Success turns the whole place bright for an hour; failure needs three Sitters
              talked into helping. | Strength + Athletics
        - name: The Spare
          where: shrine
          pointer: <elder> has been seen in two places at once for months.
          text: >-
            <elder> has a double, quite grey, who lives in hiding here. The double crawled out of the third losing
            world as it ended, and mourns everyone in it, although they all still walk about. Coaxed, the double
            gives the stages: colour goes, then sound, then the people.
          clue: The way between the worlds is through a furnace <at depths>.
          test: Presence + Convince
      herring:
        clue: <rogue> was seen near <store> with a <lamp>, just before the fire.
        truth: >-
          The fire was an accident. <rogue> was stealing <food>, has the largest supply left, and is ashamed to
          produce it.
      shortcuts:
        - >-
          Leading everyone through the crawlway at once. Only <worker> and a dozen Rebuilders have the heart to go.
          They are safe there, but look like ghosts, and the feasters shun them. The rest won't stir until the white
          drives them to <square>. Those already across earn a reroll for drowning the furnace.
        - >-
          Fetching the other half of the token. The travellers can cross, but the lucky <leader.bare> won't part
          with it, and shouts for <villain>. The furnace is turned up, and the white closes in. Play the finale. The
          travellers have sown a doubt, which earns a reroll for joining the token.
        - >-
          Smashing or soaking the furnace. It stands in both worlds, and the far side soon relights this one. The
          white stops for half a day, and they learn that it would take two crowds, one on each side, to drown it.
      trouble:
        name: A Bite out of the World
        where: lodging
        look: The place has faded almost to grey, and the white is only a few paces off.
        text: >-
          The white jumps forward, and cuts <lodging> in two. <child> is on an island of solid world, ten feet out
          and shrinking. <child.he> has found that a thing lasts in the white while someone describes it aloud, and
          is gabbling about the ground. A rope or a plank will hold while the players keep talking about it.
        rolls:
          - >-
            Crossing to <child> and back. On a failure the rescuer returns with one hand turned white and numb. |
            Coordination + Athletics
      revelation:
        name: The Furnace
        where: depths
        text: >-
          A furnace stands in both worlds at once, with a pair of scales on top and nine cinders on a shelf. It burns
          whichever world is the worse to live in, and is still weighing them. No hand can move the pans, but if ever
          they hang level, the furnace will crack. A crawlway leads under it to the same spot next door, where <villain
          are> getting out a new token, though none will snap until this burning is over. <they ignore> ghosts who slip
          quietly past. If challenged or attacked, <they turn> up the furnace and <~make> for the feast: play the
          finale. Held to the ear, one cinder repeats the last words of somebody who saw too late how to beat <villain>:
          <weakness>.
      cliffhanger: >-
        <villain turn>, <~see> the travellers studying the scales, and <~pull> a lever. The crawlway shuts, the furnace
        door swings open, and everything loose begins to slide towards it.
      escape:
        name: The Draught
        where: depths
        text: >-
          The travellers are three rounds from the white fire, and sliding. A long stoking hook could drag the door
          shut. Any generous act, such as giving up a handhold to a friend, stirs the scales and slackens the draught
          for a round. Once the door is shut the crawlway reopens, unguarded, and they can go anywhere in either world.
        rolls:
          - >-
            Shutting the door. On a failure it closes, but first takes something that a traveller loves, and the
            colour of that traveller's eyes. | Strength + Athletics
      counterstrike:
        name: Ten Places
        where: workshop
        text: >-
          The scales have moved, so <villain cross> over to make this world worse. <they offer> ten places next
          door, to the first ten who smash what <worker> has mended. People start picking up clubs. <scholar> is
          told to strike the first blow, and must either do it or denounce the offer. Then <villain go> back,
          taking nobody, and the white jumps inward, driving everyone towards <square>.
        rolls:
          - >-
            Getting <scholar> to refuse, and say why. On a failure the smashing starts, and the last colour goes.
            | Presence + Convince
          - Shielding <worker>. Failure means a broken arm for one or the other. | Strength + Conflict
      finale:
        name: The Feast Next Door
        where: square
        look: The last of the colour is going, and blank white shows at the end of every view.
        clues:
          - From the far end of the crawlway comes the noise of a great feast <at square>.
          - <scholar> has been told that the last spot to go will be <square>, where the worlds touch.
          - >-
            <villain mean> to watch the last of the burning from <square> next door, and hand over the new token
            there.
        text: >-
          When the white closes in, it drives everyone to this spot beside <ship>, even <elder>'s grey double. The
          furnace always sits at the middle of what is left, and rises here through the ground in both worlds. <rogue>
          sits on a sack of hoarded <food>, among buckets still full from the fire. Beyond the furnace, as if through
          glass, the doubles are feasting and trying not to see. <leader> clutches half a token. The lucky <leader.bare>
          wears the other half, and <villain are> holding out a new one. <scholar> guards the crawlway, having been told
          to face away and wait to be called, or lose <scholar.his> place. Made to turn and see <scholar.his> own double
          in that place, <scholar.he> steps aside, which earns a reroll. Each failure brings the white nearer, and at
          the third it arrives.
        tactics: >-
          First <villain tell> the feasters that the ghosts are only smoke. When losing, <they press> the lucky
          <leader.bare> to throw the old half token into the furnace, which <leader.he> does at the third failure. No
          new token will snap before then.
        rolls:
          - >-
            Crawling through, and stealing up among the feasters to spring the trap. <villain flee>, and the furnace
            goes out. On a failure the traveller is driven back. | Coordination + Subterfuge
          - >-
            Persuading the lucky <leader.bare> to give up being always right. The halves click, everyone meets their
            double like a reflection, and the furnace bursts. <villain flee> with nothing. On a failure the lucky one
            hides the token, and calls for music. | Presence + Convince
          - >-
            Getting <rogue> to share out the hoard, and the crowd to forgive <leader>. Colour floods back, the scales
            hang level, and the furnace cracks. <villain flee> with nothing. On a failure people fight over the sack. |
            Presence + Intuition
          - >-
            Leading people through with buckets, to beg their doubles' help. Two crowds pour at once, the furnace dies,
            and <villain flee> in the steam. On a failure the feasters turn their backs. | Resolve + Convince
      resolution: >-
        The white rolls back, and gives up all that it took. Both worlds live on, unless they were joined. There remain
        nine cinders, each of which was a world. They could be given a funeral, but then everyone would know what
        <leader> did. <leader> has no token to snap, and begs to be told what to do. The travellers may choose, or
        insist that <leader.he> does.
      aftermath: >-
        <leader> is asked where to put the new stores, sweats, picks a spot, and is told at once that it is
        damp. <leader.he> looks delighted.
