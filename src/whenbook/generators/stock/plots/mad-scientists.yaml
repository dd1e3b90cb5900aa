plots:
  - name: The walking conscience
    weight: 2
    theme: mad scientists
    genres: [horror, science fiction]
    villain: [scientist, schemer, not beast]
    methods: [poisoning, building, not controlling]
    setting: [not the rent party]
    prefers: [writing, metal, not the home-front village, not the radar island, not the robots' town,
      not the summer pasture, not the frost fair, not the film studio, not the electronics market,
      not the sound-effects satellite, not the holiday camp, not the ocean liner, not the winter station,
      not the gold rush town, not the highlife club, sky, not phones, not transient, not moving, not vortex,
      not the last lit town, not the first harbour, not the castaways' town, not the oasis inn]
    clashes: [unwitting, sleepwalkers, swarm]
    titles: [Sorry in Advance, A Small Voice, The Scruple]
    opening: >-
      A small grey creature is going from door to door, apologising. It has the face of <scholar>, who is alive, well
      and has never looked happier. Last week it was the size of a thumb; now it is knee high. It seems to blame itself
      for the other trouble here: <sign>. It sees you, and bursts into tears. "I am so sorry," it says. "Worse is
      coming."
    cause: >-
      <villain are> <method>, in order <motive>. The job can't be finished without hundreds of local helpers, whose
      consciences would get in the way.
    truth: >-
      <scholar>, who has a gift for chemistry, was recruited, kept having qualms, and had a painless operation. The grey
      creature is the conscience that was taken out. It grows with every wrong that its owner does or plans, and is too
      ashamed to say what is coming. On <villain>'s orders, <scholar> has since brewed a vapour that will drive out
      everybody else's, and would love some strangers to test it on.
    twists:
      - text: >-
          <scholar> begged for the operation. Years ago <scholar.he> called a ladder safe without checking it, and
          so killed the brother of <healer>. Taking the conscience back means feeling that again, and owning up.
        hint: The gossip is that the creature stands for an hour at <healer>'s door, and can't bring itself to knock.
        staging: >-
          The creature stops before <healer>, and sobs out the story of the ladder. <healer.he> will forgive it, if a
          traveller gets <scholar> to admit it, or asks kindly about the dead man. That counts as ten people forgiving,
          and <scholar> grows curious whether the guilt would still hurt, which earns a reroll on the embrace.
      - text: >-
          The creature has decided that the only way to stop <scholar> is murder. It would die too, and thinks that only
          fair. It would welcome a better plan.
        hint: Word comes that <child>'s knife is missing, and that the creature has twice said sorry to its own owner.
        staging: >-
          Once it is close to <scholar>, the creature draws the missing knife, saying, "I am so sorry." A killing would
          end them both. Offered any better plan, it drops the knife and helps. If nobody speaks or grabs its arm,
          <scholar> is wounded, but can still talk.
    deadline: >-
      The vapour is released at <event>, <due>. Every conscience <at here> crawls away, and nobody is safe from the
      neighbours.
    ways:
      - >-
        Pose as helpers with no consciences, pour water into the vapour, and get close enough to <villain> to
        <weakness>.
      - >-
        Get near <scholar> without being dosed, and talk <scholar.him> into embracing the creature. It goes back in, and
        <scholar.he> destroys the vapour and its recipe.
      - >-
        Get the frightened neighbours to forgive the creature, which shrinks it until it can slip back in. Its horrified
        owner will wreck the scheme. But any old grudge makes it grow.
      - >-
        <scholar> has no loyalty left either, and plans to set the heartless crowd on <villain>. Risk a dose to get
        <scholar.him> boasting where <villain> can hear, and the scheme will be scrapped.
    ties:
      goal: >-
        <scholar> asks what <pc> has refused to do for the sake of <goal>, and offers a sniff of vapour to make it easy.
        Let the player answer.
      bond: >-
        One whiff of the vapour, and <pc> coughs up a grey crumb of conscience. It wants to talk about <friend>.
        Ask the player what it is sorry for.
      memory: >-
        The creature can smell regret, and asks <pc> for a story from the past (<memory>). Was anyone owed an
        apology that day? An honest answer makes it trust <pc>.
      thread: >-
        <scholar> has been through <villain>'s records, and found one fact about <thread>. <scholar.he> will trade
        it for a volunteer, but the creature will tell it for a hug.
    scheme:
      motive: to have servants who will do anything at all
      method: looking for a way to rid people of their scruples
      sign: the gentlest animals have turned sly and spiteful
      weakness: open the casket in which an old, cast-off conscience is locked away
      force: >-
        Two hired porters, already dosed, guard <villain>. The talker is Gant, who eats other people's dinners in
        front of them.
      cause: <villain are> <method>, in order <motive>. The first trials were made on animals.
      way: >-
        <villain> had the operation long ago. Pose as heartless helpers, and <weakness>. Full of remorse, <they>
        will destroy the vapour.
      roll: >-
        Kicking the creature convincingly enough to be let near, and unlocking the casket. Something old and grey darts
        down <villain>'s throat. <they drown> every jar, weeping, and <~leave> to make amends. On a failure Gant opens a
        jar in that traveller's face. | Presence + Subterfuge
      workings: >-
        The first trials were made here. A row of baskets holds the consciences of local animals, each the size of
        a pea and whimpering. | Carried back and offered gently, each is swallowed by its owner, which proves that
        the thing can be undone. | Presence + Survival | The last baskets are emptied, and every animal <at here>
        spends a day looking guilty.
      means: >-
        The casket goes everywhere with <villain>, whose own conscience is inside, too cramped to grow, and will
        slip home as soon as it is let out. <scholar> has copied the key, and leaves it lying about <at workshop>. |
        Coordination + Subterfuge
    castings:
      - villain: Cyberman
        method: removing consciences as the first
        weakness: give them back their feelings
        setting: [not the mountain sanatorium, not the hospital station, not the spa town]
        force: >-
          Three, all limping. Their guns are dead, so ignore the beam in their figures. Their leader, Unit Krail, says
          "You will feel better" to everyone.
        cause: >-
          <villain are> <method>, in order <motive>. The tags mark the chosen. The Cybermen are too damaged to use
          force.
        way: >-
          Pose as willing helpers with no consciences, and get within reach of <villain>. Then <weakness>. They
          will destroy the vapour themselves.
        roll: >-
          Reporting blankly for duty, then striking Unit Krail's chest plate. All three feel what they have done, pour
          water into the jars, and sit down, never to move again. On a failure Krail sees the traveller flinch, and
          orders a dose. | Presence + Subterfuge
        workings: >-
          Six conversion booths stand idle until the vapour is released, beside a tray of numbered silver tags. A list
          shows which relative is expected to bring in each wearer. | Swapping the tags for blanks makes the booths
          refuse their first batch. | Coordination + Technology | The booths are broken up. Families cut off the tags,
          and are very attentive for weeks.
        means: >-
          <scholar> has been dissecting a dead Cyberman here. It shows where the device sits, behind the chest plate.
          The three survivors now share their leader's, and one sharp blow will break it. | Ingenuity + Technology
      - villain: The Master
        method: whole community to lose its conscience
        weakness: the one job
        force: Alone, with a folding chair and a notebook. He applauds each small cruelty with two gloved fingers.
        cause: >-
          <villain are> <method>, in order <motive>. Hypnotism would be cheating. The flowers go to those whose fall he
          will most enjoy.
        way: >-
          Go to <villain> as fallen heroes, and <weakness>: guarding the vapour. Spoil it, and fake its working. If
          people still seem kind, he gives up.
        roll: >-
          Kicking the puppet until he hands over the jars, then watering them and passing round grey dough. People cough
          up their "consciences", and still offer him a seat. His theory disproved, he leaves in disgust. On a failure
          he tests his recruit with a real dose. | Presence + Subterfuge
        workings: >-
          Black flowers grow here, beside a comfortable chair with a spyhole. Everyone who was sent one is on a
          list, with a forecast of the crime that each will commit. | Shown their forecasts, the kindest people
          agree to keep watch on one another. | Presence + Convince | Every forecast proves wrong. One of the
          flowers is planted out, and comes up yellow.
        means: >-
          He can't resist a fallen hero. A grey rag puppet made <at workshop>, and kicked in public, will convince him
          that a traveller's conscience is out. He will think it delicious to put that traveller in charge of the jars,
          and never look to see if they are being watered. Duds alone would mean sabotage, so the crowd must cough up
          crumbs of grey dough, which <child> can hand round. | Presence + Subterfuge
      - villain: Doctor Ilvane
        method: cure for conscience on strangers
        weakness: what her people would think
        force: Alone, with a bag of instruments. She takes the pulse of whoever she is talking to.
        cause: >-
          <villain are> <method>, in order <motive>. She questions sleepers to measure their guilt, and won't take the
          cure until it has worked on hundreds.
        way: >-
          Pretend that the vapour has worked, and show <villain> how vile it has made you. Then <weakness>. She will
          destroy the vapour herself.
        roll: >-
          Being vile to <child> in front of her, then asking what Sefa would think of this cure. She drowns the jars
          herself, and gives herself up. On a failure she takes the cruelty for a good result, and opens a jar to
          confirm it. | Presence + Convince
        workings: >-
          A machine here plays back the confessions that sleepers have murmured, so that each can be asked again after
          the cure. The oldest recording is <villain>'s own: "I was a day late." | The confessions can be wiped, which
          sets the trial back, and hers can be kept to show her. | Ingenuity + Technology | The confessions are
          destroyed unheard. <villain> keeps her own.
        means: >-
          The question bites hardest with a name in it. The grey creature heard her murmur one during the
          operation, and can be coaxed to repeat it: Sefa, her daughter. | Presence + Intuition
      - villain: The Regent
        method: pity taken out of likely
        weakness: swearing by her own name
        force: The Regent and two elderly bodyguards. One is Captain Orsolo, who winces at each order before obeying it.
        cause: >-
          <villain are> set on <method>, in order <motive>. Hence the uniforms. Her last army refused to fire on a
          crowd.
        way: >-
          Pose as mercenaries, and offer <villain> an army if she will give up the vapour for good. Before she learns
          that there is no army, <weakness>.
        roll: >-
          Offering her ten thousand mercenaries, if she swears as Ysmene Oriel to give up the vapour. She swears, learns
          the truth, has the jars drowned, and stalks off. On a failure she asks to see one soldier, and Orsolo seizes
          the speaker. | Presence + Subterfuge
        workings: >-
          Spare black uniforms hang here, beside everyone's measurements and a plan of the recruits' first
          exercise. It is to burn their own homes. | Shown the plan, the young people will hand back their
          uniforms and help. | Presence + Convince | The uniforms are cut up, and make excellent blankets.
        means: >-
          <scholar> has stolen her old seal of office, and left it lying here. Her true name, Ysmene Oriel, runs round
          the rim in mirror writing. | Awareness + Knowledge
    adventure:
      aim: to have the vapour finished, and breathed by everybody
      cast:
        scholar: >-
          to share this wonderful lightness with everyone | Remorseless genius | Science (Chemistry), Medicine,
          Convince | Curiosity
        healer: to get an old friend back, qualms and all
        guard: >-
          to stay rid of the thing in the box | Untroubled bully | Conflict (Restraint), Athletics, Subterfuge |
          Self-Interest
        child: to keep the grey creature safe and fed
        trader: to find out what the apology was for
      henchman:
        who: guard
        text: >-
          Was the vapour's first success, and now fetches subjects without a pang. Carries <guard.his> own
          conscience about in a box, with air holes. Changes sides if the box is opened, since <guard.he> can't
          help picking up what is inside, and swallowing it.
      extras:
        The grey creature: >-
          <scholar>'s conscience, which answers to Sorry and is too ashamed to speak plainly. Wants to go home. |
          Stray conscience | Intuition (Empathy), Convince, Subterfuge | Guilt
      factions:
        The Offended: Have been apologised to, fear the worst, and want the creature destroyed.
        The Volunteers: Have seen how well <scholar> sleeps, and would like some of that.
      clock:
        - >-
          The creature is waist high. <trader> is dosed, and abandons an aged mother <at edge>, where she sits until
          somebody fetches her. The conscience is in a labelled jar <at workshop>, and need only be swallowed.
        - The creature is as tall as a door. The Volunteers queue up for a sniff, and come away picking pockets.
        - The creature is too big to stand, and drags itself along, saying sorry to the children.
      prologue: >-
        A knock, very low down. <trader> opens the door, sees nobody, and looks at the floor. "I am so sorry about
        your mother," says a tiny voice. "There's nothing wrong with my mother," says <trader>. "No," it says.
        "Not yet."
      arrival:
        where: square
        text: >-
          <trader> is shaking the creature, to find out what it meant by its apology, and <child> is trying to shield
          it. <scholar> strolls up, greets the travellers as <cover>, and promises to have them to supper one day soon,
          taking care never to touch the thing. At the word "supper", it grows an inch.
      leads:
        - name: Twenty Questions
          where: lodging
          pointer: <child> has been giving the creature somewhere to sleep.
          text: >-
            The creature can't bear to say what <scholar> is planning, but it flinches at a right guess, so let the
            players guess: there is a vapour, it is meant for <event>, and it will be tested on them. It remembers being
            cut out, and wants to go home. When <child> forgives it for one of <scholar>'s unkind remarks, it shrinks by
            a finger's width.
          clue: Asked where it was born, it hides its face and points towards <depths>.
          test: Awareness + Intuition
        - name: Supper with a Happy Host
          where: workshop
          pointer: <scholar> sends the promised invitation to supper, <at workshop>.
          text: >-
            <scholar> is charming, feels no need to lie, and explains the vapour over the <food>. The travellers may
            notice that <scholar.he> keeps the water jug well away from it: water spoils it. Jars line the wall, each
            with some subject's tiny grey conscience weeping in it. Only on being asked does <scholar.he> mention that
            the open flask on the table has been giving off a weak dose since they sat down.
          clue: Drawn into shop talk, <scholar> lets on that the main batch was brewed <at depths>.
          test: Ingenuity + Science
          rolls:
            - >-
              Holding out against the dose. Whoever fails coughs up a grey crumb, and is heartless until persuaded
              to swallow it again. | Resolve + Survival
        - name: The Oldest Friend
          where: shrine
          pointer: <healer> and <scholar> were inseparable until last week.
          text: >-
            <healer> found <scholar> laughing, with a neat hole under the ribs that still won't close. <healer> has
            a sleeping draught, and means to force the creature back in. Anyone who examines the creature can see
            that force would kill both it and its owner. It must be willingly embraced, or else be small enough to
            climb in. A conscience driven out by the vapour need only be swallowed.
          clue: Talked out of using force, <healer> tells of tracing the creature's first footprints to <depths>.
          test: Presence + Medicine
      herring:
        clue: <leader> has been cold, greedy and quite without remorse all week.
        truth: <leader.he> has not been dosed, and has always been like that.
      shortcuts:
        - >-
          Forgiving the creature straight away. It shrinks a little, then grows back as its owner goes on planning.
          It needs twenty people to forgive it together, and most are too frightened to come near before <event>.
          Each one won over now counts towards the twenty.
        - >-
          Locking up <scholar>. <scholar.he> goes cheerfully, and mentions that the main batch has already been
          brewed <at depths>. Within the hour <guard> frees the prisoner, and comes for the travellers: play the
          trial with the leaking flask.
        - >-
          Spoiling the vapour with water. It works on every flask and jar that they reach, and puts the clock back a
          step. But <scholar> will brew more in a night, until the creature is back inside or <villain stop>
          supplying the makings.
        - >-
          Going after <villain> early. <they come> and <~go> by a hidden door <at depths>, which seals behind <them>
          before anyone can get near. The one sure place to find <them> is <event>.
      trouble:
        name: Field Trial
        where: store
        text: >-
          <guard>, with a box whimpering on <guard.his> belt, shuts the travellers in with six neighbours and a leaking
          flask, while <scholar> watches through a crack. There is one wet cloth to breathe through, and a gap that one
          person could reach on the others' shoulders. Small grey things start dropping to the floor, and the sharing
          stops.
        rolls:
          - >-
            Talking the neighbours into one last unselfish act. On a failure they fight for the cloth, and the
            climber has no help. | Presence + Convince
          - >-
            Reaching the gap, and unbarring the door. Whoever fails gets it open too late, coughs up a grey crumb,
            and is heartless until it is swallowed again. | Strength + Athletics
      revelation:
        name: The Operating Table
        where: depths
        text: >-
          Beside an operating table and an empty vat, <villain go> over the plan, and <scholar> cheerfully agrees to
          everything. Left alone, <scholar> spots the travellers, and boasts that the dosed will follow whoever first
          offers them loot, and that <scholar.he> means to set them on <villain>. The creature has crept back to its
          birthplace, and hides behind the vat. Out of its owner's hearing, it manages to whisper how <villain> can be
          beaten: <weakness>.
      cliffhanger: >-
        The creature crawls out, and says to one traveller, "I am sorry that it is going to hurt." Straps whip out
        from the table, and <scholar> picks up a scalpel.
      escape:
        name: This Won't Take a Moment
        where: depths
        text: >-
          One traveller is strapped down, and <scholar> promises to cut if the others come closer. But
          <scholar.he> dreads touching the creature, which will go wherever it is kindly asked. The table is on
          wheels, its straps all run to one lever, and <scholar.he> can't resist stopping to answer a clever
          question. Once the patient is loose, <scholar.he> shrugs, and lets them all go.
        rolls:
          - >-
            Reaching the lever while <scholar> is distracted. On a failure the patient gets away, but a crumb of
            conscience ends up in <scholar>'s pocket, and is handed over when the finale is won. | Coordination +
            Subterfuge
      counterstrike:
        name: House Call
        where: lodging
        text: >-
          <villain have> realised that the creature could undo everything. <they come> for it in person, with
          <guard> and a crowd of the Offended. <child> stands in front of it, and won't move. <guard> is ordered
          to remove the child by any means, and <guard.his> boxed conscience begins to scream. If the creature is
          taken it is chained up, and will reach the finale dragging the chain.
        rolls:
          - >-
            Getting <guard>'s box open. On a failure <child> is thrown aside, and the creature is taken. |
            Coordination + Conflict
          - >-
            Shaming the Offended into going home. A failure adds 3 to the Difficulty of the finale's roll for
            forgiveness. | Presence + Convince
      finale:
        name: A Weight off Every Mind
        where: square
        clues:
          - The vat has been drained into jars, all marked for <square>.
          - <guard> jeers that everybody will get a dose soon, <at square>.
          - The creature begs the travellers to keep the children away from <square>.
        text: >-
          Forty jars stand among the decorations. Whoever breathes the vapour in them coughs up a grey crumb, and is
          heartless until that is swallowed again. Water spoils the vapour, and there is plenty to hand, but nobody
          could reach them all unnoticed. <villain watch> from close by. <guard> minds the jars, box on belt. (If
          reformed, <guard.he> has been replaced by two Volunteers, and will tackle them, which earns a reroll.)
          <scholar> is making a speech, and will have the jars opened at the end of it. The creature hauls itself after
          its owner, holding out its arms. Everyone it ever apologised to is here, and it shrinks as each forgives it
          aloud. Twenty would be enough, and <healer> could be asked to begin.
        tactics: >-
          <villain begin> by hurrying <scholar> along, and telling the Offended to keep the creature back. If
          threatened, <they have> one jar opened among the Volunteers, who become a mob. When losing, <they try> to slip
          away with a jar and its inventor, but <~drop> both if anyone gives chase.
        rolls:
          - >-
            Passing for heartless, so as to get close enough to <weakness>. <villain flee>, and the neighbours water the
            jars. On a failure a jar is opened in the traveller's face. | Presence + Subterfuge
          - >-
            Persuading <scholar> to embrace the creature, if only as an experiment. It sinks in, and <scholar.he> drowns
            the jars and eats the recipe. <villain leave> with nothing. On a failure <scholar.he> laughs, and opens a
            jar. | Ingenuity + Convince
          - >-
            Leading twenty people to forgive the creature. It dwindles, and slips back in under its owner's ribs.
            <scholar> screams for water, and the crowd drowns the jars and drives <villain> out. On a failure old
            grudges come out, and it grows. | Presence + Convince
          - >-
            Drawing <scholar> into boasting of the betrayal where <villain> can hear. The dosed would follow the
            boaster, and nobody else can brew the stuff. So <villain drown> the jars, and <~leave>. On a failure it
            passes for a joke, and the traveller is seized. | Ingenuity + Subterfuge
      resolution: >-
        The dosed swallow their consciences again. If the creature is still out, the neighbours forgive it until it can
        slip back in. <scholar> feels everything at once. Seeing the pain, the conscience offers to come out for good,
        and just follow <scholar.him> about, giving advice. Both ask the travellers which is right.
      aftermath: >-
        <scholar> goes from door to door, apologising in person. It takes all day. <child> walks alongside, from
        habit, and holds <scholar.his> hand.

  - name: The calculating livestock
    theme: mad scientists
    genres: [comedy, science fiction]
    villain: [scientist, time-traveller, not beast]
    methods: [building, not controlling]
    setting: [earth, sky, not the ochre shore, not the eel channels, not the desert observatory,
      not the electronics market]
    prefers: [not city, not the mammoth-bone camp, not the mountain sanatorium, not the terraced headland,
      not the wildlife conservancy, not the whalebone village, not the home-front village, not the ice line,
      not the holiday camp, not the summer pasture, not the stone village, not the road station, not the radar island,
      not the opal town, not the gold rush town, not the green wall]
    clashes: [forged, quarrels, conversion]
    titles: [Carry the One, Dumb Animals, A Deliberate Mistake]
    opening: >-
      The <animals> <at here> have lined up in rows. Every few seconds one of them turns round, and then some of its
      neighbours do. <worker> helps to look after them, and says that this began nine days ago. So did something else:
      <sign>. As you pass, the back row breaks ranks, forms an arrow pointing to a quiet corner, and hurries back into
      place.
    cause: >-
      <villain are> <method>, in order <motive>. The machinery lacks one setting, which takes an enormous sum to
      find, so <they are> using the <animals> as a computer.
    truth: >-
      <villain> secretly paid <healer> to dose the <animals> with a brain tonic, and <healer.he> got the recipe wrong.
      The <animals> now share one mind. It finished the sum on the first morning, saw that using the answer would
      destroy <here>, and has been getting it wrong on purpose ever since. It is running out of believable mistakes, and
      wants the travellers' help.
    twists:
      - text: >-
          The mind has been using the time for a sum of its own, about which species should be in charge here. It
          has nearly finished, but will hear arguments.
        hint: A passer-by has seen the <animals> holding what looked very like a vote.
        staging: >-
          The rows stop, and mime an election between people and <animals>. The mind wants to hear of one good thing
          that people have done for it. Any true example earns a reroll. Without one it sulks, and the next roll has
          Disadvantage. Its verdict, once the danger is past, is that nobody should be in charge.
      - text: >-
          <healer> has been helping to think up the mistakes. The mind is the best friend that <healer.he> has
          ever had, and <healer.he> will wreck any plan that would make it ordinary again.
        hint: A passer-by remarks that <healer> always muddles sevens and nines, and that the <animals> now do it too.
        staging: >-
          At the travellers' first move, <healer> bars the way with the bucket, and confesses. The tonic's ingredients
          come from <villain>, so the mind would not outlast <their> defeat. A promise to find a new supply wins
          <healer.him> over; otherwise <healer.he> shouts a warning, and the next roll has Disadvantage.
    deadline: >-
      <villain lose> patience <due>, <~suspect> a trick, and <~feed> the <animals> a truth drug. The true answer is put
      to use, and <here> is destroyed.
    ways:
      - Have the <animals> signal that the answer is ready. While <villain are> intent on reading it, <weakness>.
      - >-
        Help the mind, which is no engineer, to invent a wrong answer that will wreck <villain>'s machinery. A clumsy
        one will give the game away.
      - >-
        Talk the owners into parting with their <animals>, and smuggle the lot away with <healer>. The answer goes too,
        and so does the tonic's recipe.
      - >-
        Take the tonic, at some risk to your wits. Join the rows, and rework the sum so that the damage falls somewhere
        empty. <villain> will settle for that answer.
    ties:
      goal: >-
        The mind offers to tell <pc> the odds on <goal>. It would take an hour, and <villain> might notice the
        pause. Does <pc> want to know?
      bond: >-
        From the way that <pc> stands, the mind has deduced the existence of <friend>. It is new to friendship,
        and asks <pc> what the other one is for.
      memory: >-
        The mind is nine days old, and has no past. It begs <pc> for a true story (<memory>), acts it out in rows,
        and asks what should be learnt from it.
      thread: >-
        The mind listens to all that the travellers know about <thread>. It deduces one fact more, and acts it out as a
        charade. It costs an hour that was needed for faking mistakes.
    scheme:
      motive: to tear open a short cut home
      method: using tame animals to do an enormous sum
      sign: rows of glowing marks hang in the air at dusk, and are crossed out by morning
      weakness: give the machine a sum that never ends, which jams it for good
      force: >-
        Two knee-high walking tripods with stun rays attend <villain>. The one called Tally repeats every number
        that it hears.
      cause: >-
        <villain are> <method>, in order <motive>. The machine lacks one exact setting, and the glowing marks are each
        day's answer being checked.
      workings: >-
        A lens here copies each day's answer into the air, tests it and crosses it out. Beside it is a trial tear,
        an inch long, which is sucking in everything loose. | Smearing the lens makes the next answer unreadable,
        which buys the mind a day. | Coordination + Subterfuge | The trial tear heals up, and the marks fade from
        the air.
      means: >-
        The mind knows a sum that never ends: share ten things among three people, to the very last crumb. It must
        be put into the machine's own marks, which can be copied from the air at dusk. | Ingenuity + Science
      roll: >-
        Announcing a last correction, and entering ten shared among three. The controls print threes until they melt,
        and so does the machinery. <villain set> off home the long way. On a failure Tally reads it back aloud, and the
        traveller is stunned. | Ingenuity + Subterfuge
    castings:
      - villain: Silurian
        method: calculate where to open
        weakness: passage to a warm
        force: Five, under the scientist Ikthar, who is polite to the <animals> and calls everyone else "ape".
        cause: >-
          <villain are> <method>, in order <motive>. Their computers rotted while they slept. The rods test the rock.
        way: Walk up to <villain>'s guns with empty hands, and <weakness>.
        roll: >-
          Walking up to the guns with the chart, and talking Ikthar through it. He shuts down the machinery, and asks
          when his people can board <ship>. On a failure a soldier stuns the ape who is talking, and another must take
          up the chart. | Presence + Convince
        workings: >-
          Spare green rods are racked here. They take the temperature of the rock, and a crystal map shows the
          result: a lake of lava, with <here> on its lid. | Cooling one rod spoils the readings, and gives the
          mind an honest excuse for its next mistake. | Ingenuity + Science | The rods are drawn out, and one is
          left to warm the <animals> on cold nights.
        means: >-
          The charts in <ship> show a warm age with nobody in it. Plotting a safe course to it, for them to check, will
          prove that the offer is real. Their sleepers can be carried there as they are, and will thaw in the sun. |
          Ingenuity + Transport
      - villain: Robot Knight
        method: place of a broken navigator
        weakness: beams back on them
        force: Six. Only Sir Ordinal speaks, and he raises his sword in salute before every sentence.
        cause: >-
          <villain are> <method>, in order <motive>. They bow to the animals as officers. The launch needs one enormous
          sum done, and will scorch everything for miles.
        way: Hide mirrors behind your backs, go up to <villain>, and insult their officers. When they fire, <weakness>.
        roll: >-
          Calling the <animals> unfit for command, and whipping out the mirrors as the knights fire. All six are felled
          by their own beams, and the ship never flies. On a failure a mirror is blasted away, and its holder is
          scorched. | Coordination + Conflict
        workings: >-
          The old navigator sits here with its head burnt out. A sentry is taking off its badges of rank, to present to
          the <animals>, whom it now salutes as its officer. | Anyone who claims to speak for the <animals> can order
          this sentry to stay where it is. | Presence + Subterfuge | The <animals> keep the badges, and expect to be
          saluted.
        means: >-
          <worker> once saw a knight fire at its own reflection, and knock itself flat. An hour's polishing turns scraps
          of the knights' own metal into a mirror for each traveller. | Coordination + Craft
      - villain: Sontaran
        method: conscripting tame animals to work
        weakness: single combat
        force: Six, under Gunnery Major Strell, who counts on his three fingers and dares anyone to notice.
        cause: >-
          <villain are> <method>, in order <motive>. The medals are for morale. They regard the recoil as a civilian
          matter.
        way: >-
          Stand forward as champion of the <animals>, and <weakness>. Make the gun the stake, and choose leapfrog:
          <villain> can't jump.
        roll: >-
          Challenging Strell to leapfrog, with the gun as the stake, and clearing his back. He runs head first into his
          opponent three times, concedes, and marches his squad away. On a failure the traveller lands badly, and Strell
          declares a draw. | Coordination + Athletics
        workings: >-
          A shell as big as a hut is stored here, beside a box of medals for Arithmetic Under Fire. The <animals>
          are on the muster roll, as the Ninth Calculating Regiment. | A forged entry grants the regiment a day's
          leave, which must be honoured. | Ingenuity + Subterfuge | The regiment is discharged with full honours.
        means: >-
          The challenger picks the contest. Watching the soldiers drill <at edge> shows that they can't jump, so their
          champion is sure to lose at leapfrog. In the finale, one roll covers both challenge and contest. | Awareness
          + Conflict
      - villain: Professor Quarl
        method: into a calculating machine
        weakness: explain his work to a crowd
        force: Alone, with his satchel and a home-made stun ray. He says "Obviously" whenever he is lost.
        cause: >-
          <villain are> <method>, in order <motive>. The spare brain in his satchel has refused to do the sum, and they
          argue about it every night.
        way: >-
          Tell <villain> that the answer is nearly ready, and that such a triumph deserves an audience. Then <weakness>:
          the knot would swallow the ground that he stands on.
        roll: >-
          Flattering him into a lecture, and prompting the crowd to ask about the ground. He says "Obviously", looks at
          his feet, and pulls the controls to pieces. On a failure he takes it for heckling, and stuns the prompter. |
          Presence + Convince
        workings: >-
          <villain>'s camp is here, papered with workings. The satchel has been hung on a nail in disgrace, and the
          brain inside is still finishing last night's argument. He never listens to it. If stolen, it shouts until he
          comes to fetch it. | Asked politely, it names the line where he goes wrong: he has left out the ground that he
          is standing on. | Presence + Science | The Professor and his satchel leave together, not speaking.
        means: >-
          He will lecture to any crowd that looks impressed, and the Enquirers can be coached to ask, "And what
          happens to the ground?" He has left it out, and is standing on it. | Presence + Convince
      - villain: Scrapjack
        method: tuning of a giant horn
        weakness: puzzle with one piece missing
        force: Nine, knee high, with rivet guns. Old Kettle speaks for them, and whistles when contradicted.
        cause: >-
          <villain are> <method>, in order <motive>. They built the walking bowls, but can't get through a sum without a
          fight.
        way: >-
          Have the <animals> design something more interesting than the answer. When <villain come> for their
          number, <weakness>.
        roll: >-
          Laying out the puzzle at the gate, and remarking that it is probably too hard. All nine drop the controls and
          dive in. They can be carried off anywhere, still at it. On a failure Old Kettle rivets the traveller's coat to
          the fence. | Presence + Subterfuge
        workings: >-
          A line of walking bowls leads to a heap of stolen fodder. Beside it is a model horn the size of a thumb,
          in the middle of a wide ring of shattered rock. | One toot on the model, before witnesses, shows
          everybody what the real one would do. | Ingenuity + Technology | The horn is laid on its side, and makes
          a fine shelter. The bowls stay on.
        means: >-
          Given an hour's peace, the mind designs a puzzle of forty pieces that needs forty-one. It can be cut out
          <at workshop>. | Coordination + Craft
    adventure:
      aim: to get one number out of the <animals>
      cast:
        healer: >-
          to be known as the parent of a new kind of mind | Proud experimenter | Medicine (Tonics), Science,
          Subterfuge | Curiosity
        worker: to have the <animals> back as they were
        child: to keep one particular pet out of it
        scholar: >-
          to catch the <animals> in another error | Jealous expert | Science (Mathematics), Knowledge, Intuition |
          Pride
        leader: to get the nuisance cleared before <event>
      henchman:
        who: scholar
        text: >-
          Copies down the rows for <villain>, and is hurt at being outshone by <animals>. Has begun to suspect that the
          errors are deliberate. Changes sides if the mind asks, sincerely, for <scholar.his> help with something.
      extras:
        The mind: >-
          All the <animals> at once, some sixty of them. It turns left for yes and right for no, and mimes the rest.
          Wants to live. Its figures are for a few strays: all together it has Ingenuity 7 and Strength 6. | Newborn
          genius | Science (Mathematics), Subterfuge, Intuition | Curiosity
        Titch: >-
          The youngest of the <animals>, and <child>'s pet. Alone it is only fairly bright. | Small clever beast |
          Athletics (Running), Subterfuge (Hiding) | Loyalty
      factions:
        The Owners: Have had no good of their <animals> for nine days, and mean to drag them home.
        The Enquirers: Bring the rows questions about love and money, and will fight to keep them there.
      clock:
        - >-
          The Owners take two rows home for the night. The mind loses its tact, and mimes some home truths about
          <leader>.
        - >-
          <scholar> proves that the errors are too clever to be accidents, but is too proud to tell <villain> of having
          been fooled nine times.
        - <villain are> seen pacing along the rows, and peering into faces. The mind starts saying its goodbyes.
      prologue: >-
        <worker> counts the <animals>, as on every evening, and makes it one short. The <animals> look at each
        other. Then they sort themselves into groups of ten, and wait patiently while <worker.he> tries again.
      arrival:
        where: square
        text: >-
          <leader> takes the travellers for <cover>, and wants the rows shifted, as does <worker>. <healer> is going
          along them with a bucket, murmuring, "Who's a genius?" Whoever follows the arrow finds three of the <animals>
          waiting round a corner. They turn left for yes and right for no. They have time for five questions, but away
          from the rest they can remember little more than that they are doing a sum, that it is dangerous, and that
          they are watched.
      leads:
        - name: Just a Drop More
          where: workshop
          pointer: <healer> has been brewing something all night, every night, and laughing.
          text: >-
            <healer> improved the tonic by accident, and longs to show off. An unseen patron supplies the ingredients,
            but has never been told what the accident was. Without their daily dose the <animals> would be ordinary
            again in a week. The newest batch boils over during the tour, and whoever is splashed has one minute of
            genius (one true answer from the GM) and ten of being unable to work a door.
          clue: The patron leaves the ingredients <at height>, and collects the results there.
          test: Ingenuity + Science
          rolls:
            - Getting the pot off the boil. Whoever fails is splashed. | Coordination + Athletics
        - name: A Gap in the Rows
          where: lodging
          pointer: <child> has been hiding a pet, and the rows have a gap in them.
          text: >-
            The pet is Titch, smuggled in here after dark. It was taught one message by the others and slipped out to
            find help. It shows what the answer would do to <here> by nudging together a neat model from whatever is to
            hand, and jumping on it. Then <scholar> knocks, going from door to door in search of it.
          clue: Titch keeps glancing towards <height>, and trembling.
          test: Awareness + Intuition
          rolls:
            - >-
              Keeping Titch hidden. On a failure it is marched back to the rows, and <scholar> watches the
              travellers from then on. | Presence + Subterfuge
        - name: Show Your Working
          where: hall
          pointer: <scholar> has kept a record of every move that the <animals> have made.
          text: >-
            The record covers the floor, and <scholar> is jealous of it. It is one sum, done nine times, with one
            slip in each. Put in order, the slips make a picture: a row of <animals>, standing between a huge
            shadow and some very small people. <scholar> has not noticed yet, and is coming back.
          clue: A note in the margin shows that each attempt is reported to somebody <at height>.
          test: Ingenuity + Knowledge
          rolls:
            - >-
              Shuffling the record in time. On a failure <scholar> sees the picture, and sits down, shaken, to
              think. | Coordination + Subterfuge
      herring:
        clue: One of the <animals> stands apart and stares at the rest, like an overseer.
        truth: It spat out the tonic, and has no idea what is going on.
      shortcuts:
        - >-
          Stopping the tonic. The mind would take a week to fade, and the first thing to go is its skill at lying.
          It begs them not to. If they persist, its next mistake is a clumsy one: move the clock on a step.
        - >-
          Driving the <animals> away at once. The Enquirers block the way, and only half are got out. That splits
          the mind: play the scene in which it is cut in two. A clean escape needs the Owners' help, which comes
          when the rows are penned for the last test.
        - >-
          Stealing or smashing the controls. That buys a day, while <villain fetch> a spare set from behind the wall
          of force that guards the machinery. The mind uses the time to rehearse any plan that the travellers give
          it: allow a reroll in the finale.
      trouble:
        name: Long Division
        where: store
        text: >-
          Led by <worker>, the Owners drive half the <animals> off, and shut them up <at store>. The mind is cut
          in two. The half outside has all the nerve, and attacks; the half inside has all the honesty, and starts
          laying out the true answer. Someone must reunite them before <scholar> arrives.
        rolls:
          - >-
            Talking the Owners into letting them out. On a failure the other half mobs Owners and travellers alike,
            until somebody opens the door. | Presence + Convince
          - >-
            Getting in and scuffing out the answer. On a failure <scholar> copies some down, and the finale's first roll
            has Disadvantage. | Coordination + Athletics
      revelation:
        name: The View from Above
        where: height
        text: >-
          <villain read> the rows from here, behind a screen that bends the light, and <~enter> each answer in a box of
          controls. The box tries it at very low power, and an ordinary error just fizzles. An engineer could devise a
          number that passes this trial, and wrecks everything at full power. The machinery itself stands just beyond
          <edge>, behind another screen and a wall of force. The travellers overhear what the number is for, and that
          there will be one last test, with a truth drug in reserve. They also hear enough to see how to stop <villain>:
          <weakness>. Once the coast is clear, the rows below re-form into a picture of a pleading face.
      cliffhanger: >-
        <villain come> back for something, and <~see> the travellers, and then the picture. "So," <they say>. "The
        creatures have been telling tales." A weapon swings towards the rows.
      escape:
        name: Acting Stupid
        where: height
        text: >-
          <villain> will thin out the rows unless the picture is explained. The mind is watching, and will copy any
          signal, so the picture could pass for a trick that the travellers have taught it. A dropped bag of feed would
          start a convincingly stupid scramble. The screen is light enough to carry, and hides whoever is behind it all
          the way down. Nobody follows them, and they can go where they like.
        rolls:
          - >-
            Passing the picture off, and getting away. On a failure they escape, but one row is stunned, and the mind is
            slow and giggly for a day. | Presence + Subterfuge
      counterstrike:
        name: An Oral Examination
        where: workshop
        text: >-
          <villain have> caught Titch, and <~bring> it here to try out the truth drug, with <child> clinging to it. Once
          dosed it can't help answering, by turning left or right. <scholar> is told to ask whether the mistakes are
          deliberate. Titch looks up, and pushes over a sum with which it really needs help. If the truth comes out, the
          finale's first roll has Disadvantage. Either way, Titch is sent back to the rows.
        rolls:
          - Swapping the drug for water. On a failure everything hangs on <scholar>. | Coordination + Subterfuge
          - >-
            Persuading <scholar> to ask only harmless questions. On a failure the truth comes out. | Presence +
            Convince
      finale:
        name: The Final Answer
        where: edge
        clues:
          - The controls have been half packed, for a move to <edge>.
          - <scholar> arrives, and snaps that the last test will be held <at edge>, in a proper pen.
          - A great heap of fencing can be seen <at edge>.
        text: >-
          The <animals> are penned in their rows for the last test, and <villain stand> at the gate with the controls
          and the truth drug. The answer has twelve digits, and the mind can think of no more mistakes that would look
          honest. To put off the drug, it gives the true ones as slowly as it dares: four after each failed try. At the
          twelfth the machinery starts. <healer> has a bucket of tonic to spare. The Enquirers have come to watch, and
          the Owners are gathering at the back of the pen, where the fence is weak.
        tactics: >-
          <villain begin> by having <scholar> call out each digit. If won over, <scholar> helps to polish a false
          number, which earns a reroll. If threatened, <villain aim> at the front row, but dare not harm it with the sum
          unfinished. When losing, <they try> to grab Titch as a hostage, and <child> hangs on.
        rolls:
          - >-
            Having the rows signal that the answer is ready, and using the distraction to <weakness>. <villain flee>,
            and the controls are trampled. On a failure that traveller is thrown into the pen. | Presence + Subterfuge
          - >-
            Devising a wrong ending that will pass the box's trial, and signalling it to the rows. The machinery shakes
            itself to bits, and <villain give> up. On a failure the trial fizzles, and the mind hastily takes it back. |
            Ingenuity + Science
          - >-
            Getting the Owners to drop the fence, and stampeding the <animals> into <ship>, parked just behind. <healer>
            won't be parted from them, and nobody else's tonic has ever worked. <villain give> up and <~leave>, and all
            can come out again. On a failure the fence holds, and a traveller is left tangled in it. | Presence +
            Survival
          - >-
            Drinking the tonic, joining the rows, and reworking the sum so that the damage falls somewhere empty. The
            new number works only in a far-off desert, where it hurts nobody at all. Glad of any answer, <villain take>
            the machinery there for good. On a failure the traveller thinks like one of the <animals> for an hour. |
            Resolve + Science
      resolution: >-
        The mind would like to go on living, and can, if the travellers find it a new source of tonic. But <locals>
        can't do without their <animals>, and it would be wrong to own a person. The travellers are asked to draw up
        terms.
      aftermath: >-
        <worker> counts the <animals> that evening, and makes it one short. There is a long pause. One of them,
        without looking up, moves to where it can be seen.

  - name: The stolen weight
    theme: mad scientists
    genres: [pulp, science fiction]
    villain: [scientist, schemer, trader, not beast]
    methods: [building, not controlling]
    setting: [sky]
    prefers: [not city, not phones, not transient, not the ochre shore, not the home-front village, not the last resort,
      not the robots' town, not the summer pasture, not the mammoth-bone camp, not the eel channels,
      not the whalebone village, not the stone village, not the first harbour, not the castaways' town]
    clashes: [fall, mine, marching, unwitting]
    titles: [Hold On to Something, The Heaviest Pebble, What Goes Up]
    opening: >-
      People here walk with stones in their clothes, and the children are kept on strings. Everyone is a little lighter
      each morning, and that is not all: <sign>. As you are being told this, a knot slips. <child> rises gently past
      your faces, says, "Excuse me," and carries on up.
    cause: >-
      <villain are> <method>, in order <motive>. The last stage needs an engine driven by a huge falling weight,
      and <locals> are supplying it.
    truth: >-
      <maker> runs the apparatus, which draws the weight out of sleepers and packs it into one pebble. <maker.he>
      lost most of <maker.his> family when the ground gave way, and believes that people who float can never be
      hurt again. <villain> promised that everyone would stop rising at a safe height. Nobody will stop at all.
    twists:
      - text: >-
          The first subject was <maker>'s one surviving daughter, known as Little Bird. She is too high to be heard, and
          <maker> takes her waving for joy. Her line is fraying, and she must be fetched before any weight goes home.
        hint: >-
          A line runs straight up from <workshop>, to a speck that may be waving. Every day <maker> sends food up it.
        staging: >-
          Before the first roll, a strand of the line twangs apart, and <maker> screams, "My Little Bird!" That is
          <maker.his> daughter, aged twelve. <maker.he> jams the cradle's works, and <villain> must stop to free them.
          That gives time for a floating traveller to climb the line from <workshop> and bring her down (Strength +
          Athletics 12). On a failure it snaps, and a friend must throw them a rope. She is blue with cold, and says
          that the sky never stops pulling. That wins <maker> over with no roll, as it does if she is fetched earlier.
      - text: >-
          <maker> is right to fear the ground. The apparatus has shaken it loose, and cracks are spreading across
          <square>. People who come down there must be got clear quickly.
        hint: Word comes that the <animals> are all trying to leave, as they did on the day that the ground gave way.
        staging: >-
          As the weight goes home, the cracks in <square> widen with a groan. <maker> knows that sound, and screams at
          everybody to run, but has lost their trust. If a traveller backs <maker.him> up, they go. Then the middle of
          <square> falls in, with nobody on it.
    deadline: >-
      The pebble is full <due>, and <villain claim> it. <maker> cuts the ropes, and <locals> fall into the sky.
    ways:
      - >-
        Nobody guards the pebble from above. Give up your own weight, float in over <villain>, and <weakness>. Then
        haul everyone down, and crack the pebble to send their weight home.
      - >-
        Take <maker> up on a long rope, to see that the rising never stops. Then keep <villain> talking while <maker>
        reverses the apparatus and smashes it.
      - >-
        Haul the people down to the pebble, telling <villain> that there is more weight to take. Then crack it. The
        weight flies home, and wrecks the apparatus.
      - >-
        Turn the apparatus on itself, and jump clear before it floats away for ever. Left behind, the pebble leaks
        everybody's weight gently home.
    ties:
      goal: >-
        Other burdens are drawn off with the weight. After one night here, <pc> can hardly feel the pull of
        <goal>. Ask the player whether that is a loss or a relief.
      bond: >-
        <leader> is collecting last messages, in case the ropes break. Ask the player what <pc> would want <friend>
        to be told.
      memory: >-
        <maker> asks <pc> for a story from the past (<memory>), and then whether it could have happened to
        somebody who was kept perfectly safe. The answer matters to <maker.him>.
      thread: >-
        A stranger has left in a hurry, without a bag that floated off and snagged <at height>. Whoever climbs to it
        learns one fact about <thread>.
    scheme:
      motive: to wind up a stranded ship and fly home
      method: collecting people's weight to drive a great machine
      sign: a slow ticking comes up through the ground, louder every morning
      weakness: snatch the winding key, without which the great machine is useless
      force: >-
        The cradle and two clockwork porters guard <villain>. The one called Tock does the announcing, and runs
        down in mid-sentence.
      cause: >-
        <villain are> <method>, in order <motive>. It ticks like a clock, and needs something enormously heavy to
        pull the chain.
      workings: >-
        A toothed wheel as tall as a house ticks here, on test. A chain runs from it over a deep shaft, and ends
        in a tiny, empty cup. | One tooth can be filed so that the wheel will slip. | Coordination + Craft | The
        ticking stops, and for a few nights nobody can sleep without it.
      means: >-
        <villain carry> the winding key everywhere, by a large loop. A hook and line, made <at workshop>, could
        fish it up from above. | Coordination + Craft
      roll: >-
        Floating over <villain> on a disc, fishing up the winding key, and tying it to something that will never come
        down. <they trudge> away, and everyone is hauled in before the pebble is cracked. On a failure the funnel sends
        the angler spinning upwards, to be reeled in. | Coordination + Subterfuge
    castings:
      - villain: Kerblam! Man
        method: packing it for dispatch
        weakness: formal complaint
        setting: [writing]
        force: >-
          Five, who can't teleport with anything as heavy as the pebble. The one with the order book is Supervisor Nine,
          which ends every threat with "Have a lovely day!"
        cause: <villain are> <method>, in order <motive>. The cards are their idea of a receipt.
        way: >-
          Give up your own weight, and float over the other robots to the one with the order book. Then <weakness>,
          and demand a refund.
        roll: >-
          Floating over the robots to Supervisor Nine, and complaining about order 4471-B. They reel everybody in, pull
          the reversing lever, apologise and vanish. On a failure the traveller is told to hold, and is gift-wrapped in
          mid-air. | Presence + Convince
        workings: >-
          A smiling robot sits here, writing thank-you cards. Beside it is a gift box two inches wide, with an
          order slip on which the noughts run off the edge. | Querying the slip gets it sent upstairs, which halts
          collections for a night. | Presence + Convince | The order is cancelled. Everybody is refunded in full,
          and asked to rate the experience.
        means: >-
          A complaint must quote the order number, and be made in person to Supervisor Nine, which sees no customers
          before the last filling. Even then the other four stand round it like a wall. The number, 4471-B, is on the
          back of every card, in print so small that it must be read through a drop of water. | Awareness + Technology
      - villain: The Racnoss Empress
        method: weight to make a hammer
        weakness: cut the lines of web
        force: Alone, as big as a cart, and slung from six lines of web. She hisses with laughter at her own jokes.
        setting: [earth]
        cause: >-
          <villain are> <method>, in order <motive>. She hangs in a web, slung from her ship.
        way: >-
          Give up your own weight, drift up behind <villain>, and <weakness>. She falls helpless, and her young sleep
          on. Haul people down, and crack the pebble.
        roll: >-
          Floating up behind her with a hot blade, and slashing the six lines. She crashes down helpless, to be shipped
          to an empty world, and everyone is hauled in before the pebble is cracked. On a failure the traveller sticks
          to the web. | Coordination + Conflict
        workings: >-
          The strands that hang from her ship are tied down here, beside a shaft no wider than a fist. From very far
          down comes the sound of scratching. | Plugging the shaft with rubble means that it must be bored again. |
          Strength + Craft | The shaft is filled in, and the scratching settles back to sleep. The web makes very good
          rope.
        means: >-
          Ordinary blades stick to the web. Greased and heated <at workshop>, they go through it at a stroke. |
          Ingenuity + Craft
      - villain: Ice Warrior
        method: carrying off weight from one
        weakness: save the life of one
        setting: [not hot]
        force: >-
          Five, under Lord Izzark, who takes a long, hissing breath before each lie. Sorl, who tends the pebble, stands
          nearest to it.
        cause: >-
          <villain are> <method>, in order <motive>. They count the sleepers each night, and have a million more
          settlements to visit.
        way: >-
          The pebble's pull will soon start dragging warriors in. Be ready with a rope to <weakness>. Ask for
          everybody's weight back.
        roll: >-
          Throwing Sorl the rope as the pebble drags him in, and heaving him clear. Izzark grants the favour: he has
          everyone lowered, pulls the reversing lever himself, salutes and leaves. On a failure the rescuer is dragged
          in too, and pinned until a friend pulls. | Strength + Athletics
        workings: >-
          The footprints belong to Sorl, who counts the sleepers each night and then tends the pebble. He is resting
          here, with his armour cracked by its pull. A globe of Mars beside him shows seas, and a list names a million
          more settlements. | Patching his armour earns his respect, and he will speak up for a parley. |
          Ingenuity + Craft | The list is ceremonially broken, and the other settlements never know.
        means: >-
          Sorl, the warrior who tends the pebble, must go closer to it each day, and at the last filling its pull will
          pin him flat. Thin cords from <store>, plaited into one stout rope, could haul him clear. | Strength + Craft
      - villain: Professor Quarl
        method: squeezing the weight of a whole
        weakness: get the spare brain
        force: Alone, apart from the cradle and his satchel. He numbers his remarks, and refers people back to them.
        cause: >-
          <villain are> <method>, in order <motive>. Its pull already bends flames. The fate of the donors is in a
          footnote.
        way: >-
          Give up your own weight, float over <villain> with a hook and line, and fish for his satchel. Then
          <weakness>. It will do no more until everybody's weight is returned.
        roll: >-
          Floating over him, hooking the satchel, and unbuckling it. The brain announces that the pebble will swallow
          the planet, and strikes until he has lowered everyone and pulled the reversing lever. He leaves in a sulk. On
          a failure the funnel sends the angler spinning upwards. | Coordination + Subterfuge
        workings: >-
          A row of flames burns here, each leaning at a carefully measured angle. Beside them is <villain>'s
          lecture, already written. Footnote 40 reads, "The donors are not expected to come down." | The footnote
          can be found among six hundred others, and shown to <maker>. | Ingenuity + Knowledge | The flames stand
          up straight, and the lecture is used to light one.
        means: >-
          A hook and line can be made <at workshop>. The brain thinks that the experiment will swallow the planet,
          and will say so, and go on strike, as soon as anybody unbuckles the flap. | Coordination + Craft
    adventure:
      aim: to fill the pebble, whatever becomes of the people
      cast:
        maker: >-
          to lift everyone out of harm's way for ever | Grieving inventor | Craft (Building), Technology, Convince
          | Protection
        child: to go higher than anyone, and then to be fetched
        elder: to keep this freedom from aching joints
        worker: >-
          to go on being the one whom everybody needs | Suddenly important | Athletics (Lifting), Subterfuge,
          Conflict | Pride
        leader: to govern with dignity from the ceiling
      henchman:
        who: worker
        text: >-
          Hides black discs under people's beds, which draw off their weight for the pebble, and in return is left
          heavy. Was nobody before, and is now begged for help all day. Changes sides on learning that a disc is hidden
          under <worker.his> own bed, set to start on the last night.
      extras:
        The cradle: >-
          The apparatus, which walks on legs as thick as trees and has a funnel that sucks the weight out of
          whatever it points at. | Huge walking machine | Athletics (Lifting), Conflict (Stamping) | Obedience
      factions:
        The Anchors: Sleep tied down, ration the rope, and want someone punished.
        The Larks: The old, the sore and the young, who have never had such fun and don't want a cure.
      clock:
        - The last loose stones are fought over. Any traveller who has slept here can jump a house.
        - >-
          <elder> goes through a roof, and hangs by one ankle until hauled in. <villain are> glimpsed, looking on.
        - No load of stones will hold even the biggest adult down. <maker> walks about with a knife, eyeing the ropes.
      prologue: >-
        <elder> wakes from the best sleep in years. Nothing aches. <elder.he> stretches, rolls over, and looks
        down at the bed.
      arrival:
        where: edge
        text: >-
          <child> is ten feet up and rising, and there are ropes and poles to hand. After the rescue <leader>,
          towed by <worker>, takes the travellers for <cover> and begs for help. One onlooker never moved:
          <maker>, who is still heavy, was timing the climb, and looks cross at the interruption.
        rolls:
          - >-
            Catching the trailing string. On a failure the rescuer is carried up too, and both must be hooked
            down. | Coordination + Athletics
      leads:
        - name: Life on the Ceiling
          where: lodging
          pointer: <elder> refuses to carry stones, and has not come down for two days.
          text: >-
            <elder> is dancing on the ceiling, free of pain, and begs them not to meddle. Under every bed is a humming
            black disc, which creeps back if thrown away. A short dose wears off: whoever holds one for a minute can
            hover for an hour, as high as a tree and no higher. <elder> has seen <worker> putting them there, and
            <maker> slipping one under <worker>'s bed, and will say so in return for one dance.
          clue: The discs hum loudest on the side that faces <depths>.
          test: Awareness + Science
        - name: Wings for Everyone
          where: workshop
          pointer: <maker> began making wings a month before anybody floated.
          text: >-
            There is a pair of wings for every soul here, and three pairs more, for <maker>'s dead. <maker>, eyes
            shining, admits to making people lighter, and shows a model of the whole community hovering safely. The
            model came from a benefactor, and is a cheat: it hangs on hairs. Shown this, <maker> says that it is only a
            model.
          clue: <maker> won't say where the apparatus is, but its worn-out parts are caked with dirt from <depths>.
          test: Ingenuity + Science
        - name: The Long Rope
          where: height
          pointer: Everything that has floated away has gone up past <height>.
          text: >-
            A traveller lashed to a bundle of lightened bedding can be let up on a rope. The pull grows stronger
            with every yard, and far above is a dwindling line of lost things, white with frost. Then the rope
            starts to fray, and <child>, who followed for fun, needs catching.
          clue: Whoever hangs on and goes higher sees the ground sagging like a cloth, right above <depths>.
          test: Strength + Athletics
          rolls:
            - >-
              Catching <child> and getting down. Failure means a cold hour on one strand, and moves the clock on a
              step. | Coordination + Athletics
      herring:
        clue: <trader> seems as heavy as ever, and is selling rope.
        truth: <trader.he> is wearing everything that <trader.he> owns, and dares not undress.
      shortcuts:
        - >-
          Showing <maker> the truth early. A trip up the long rope wins <maker.him> over. But the
          reversing lever is in the pebble's cage, which opens only for the last filling. <maker.he> plays along
          until then, and the finale's task is keeping <villain> talking while <maker.he> pulls it, with a reroll.
        - >-
          Getting rid of the discs. Smashed or boxed up, they take no more weight, which holds the clock for a
          night. None comes back, since it is all in the pebble. <villain> will take the rest with the cradle's
          funnel, at the last filling.
        - >-
          Sheltering everyone in <ship>. The Anchors come, and are safe on the ceiling, but can never go outdoors until
          the pebble is emptied. The Larks refuse. Play the finale with only them on the rope, which lowers the
          Difficulty of hauling it down by 3.
        - >-
          Locking up <maker>, or warning everybody. The Anchors gladly do the one and believe the other. But at the last
          filling the cradle lifts the roof off the prison, and herds up the unwilling with its funnel. Those who were
          warned have hidden spare lines in their clothes, which earns a reroll in the finale.
      trouble:
        name: A Breath of Wind
        where: store
        text: >-
          A gust plucks up nine people who are queuing here, roped together, and streams them out overhead. Their
          anchor post is working loose. <maker> runs alongside with a knife, calling, "Let go! You'll see! It's
          perfectly safe!"
        rolls:
          - >-
            Holding the line until the wind drops. On a failure the traveller is dragged aloft, and all snag on
            <height>. | Strength + Athletics
          - >-
            Getting the knife from <maker>. On a failure one person is cut loose, and is only just hooked down
            from <height>, with a broken arm. | Coordination + Conflict
        look: The queue stretches well outside, under the open sky.
      revelation:
        name: The Pebble
        where: depths
        look: Everything loose has rolled to the middle.
        text: >-
          The main door is a slab that only the apparatus can lift, as it does for <maker>. A side passage ends at a
          crack too narrow to pass. Beyond it the floor slopes to a pebble, which sits in the apparatus: a walking
          cradle with a funnel on top. <villain are> drilling the cradle in its duties, and the travellers hear
          everything. A hard blow on the pebble would send every ounce home at once, and the reversing lever would do it
          gently, though only <maker> and <villain> know its hidden catch. Both are shut in a cage that opens only for
          the last filling. The dial is set to take every ounce, so nobody will stop rising. Enough else is let slip to
          show one way to beat <villain>: <weakness>.
      cliffhanger: >-
        The funnel swings round to the crack, and the travellers' feet leave the floor. The cradle kicks a hole to the
        open air, and they fall up through it.
      escape:
        name: Falling Up
        where: height
        text: >-
          The wind carries the travellers past <height>, the last solid thing below the clouds. Somebody's bedding has
          snagged there, and is straining upwards. Higher still, <child> bobs on the longest string <at here>, too light
          to catch anyone but handy to grab. Belts and coats can be knotted together. The funnel's brief dose wears off
          in an hour, by degrees, and then they can go where they like.
        rolls:
          - >-
            Catching hold of something. On a failure they sink back a long walk away, half frozen, and each has
            lost one belonging to the sky. | Coordination + Athletics
      counterstrike:
        name: Raising the Roof
        where: hall
        text: >-
          <leader> is holding a meeting on the ceiling, about refusing to sleep. <villain arrive> in person with the
          cradle, which aims its funnel upwards. The roof starts to lift with twenty people under it. <worker>, who is
          still heavy, catches a rope that trails from it, and is ordered to let go. If the roof is lost, the twenty are
          left clinging to the walls, too frightened to help, which adds 3 to the Difficulty of hauling everyone down in
          the finale.
        rolls:
          - >-
            Persuading <worker> to hang on. On a failure the rope runs out through <worker.his> hands. | Presence
            + Convince
          - >-
            Passing everyone down before the roof goes. On a failure it is lost, and so is their nerve. | Strength
            + Athletics
      finale:
        name: The Great Ascent
        where: square
        look: People bob overhead on their ropes, and hardly anyone is left on the ground.
        clues:
          - A road wide enough for the cradle has been cleared from the slab to <square>.
          - <worker> has been kept busy fixing a great mooring post <at square>.
          - The cradle is set to walk to <square> for the last filling.
        text: >-
          The people float forty feet up, on one rope. The Larks came for fun, and the cradle rounded up the rest. Its
          funnel is draining their last ounces. <worker> minds their mooring post, and beside it <maker> is making a
          speech, and will cut the rope once the pebble is full. The cradle has opened its cage, baring the pebble and
          the reversing lever, and <villain wait> beside it. There are mallets, spare rope, <maker>'s wings to steer
          with, and a heap of black discs, any of which will let a traveller hover for an hour. If the pebble is cracked
          now, everybody falls.
        tactics: >-
          <villain begin> by watching the dial, and urging <maker> to have the knife ready. If threatened, <they set>
          the cradle and its funnel on whoever is nearest. When losing, <they order> the cradle to walk off with the
          pebble, at a slow plod. It stops once <they are> beaten.
        rolls:
          - >-
            Floating in over the cradle on a disc, to <weakness>. <villain flee>, and everyone is hauled down before the
            pebble is cracked. On a failure the funnel catches the traveller, who must be reeled in. | Coordination +
            Subterfuge
          - >-
            Taking <maker> up a rope to see the frozen things that never stopped rising, then keeping <villain> talking
            while <maker> pulls the lever and smashes it. Everyone sinks gently. The cradle topples on to <villain>, who
            <~limp> away for good. On a failure <maker> cuts halfway through the mooring. | Presence + Convince
          - >-
            Convincing <villain> that there is weight left to take, hauling everyone down, and swinging a mallet at the
            pebble. The cradle bursts, and a very solid crowd sees <them> off. On a failure the blow glances off, and
            the cradle starts to stamp. | Presence + Athletics
          - >-
            Turning the funnel on the cradle, which drops the pebble and floats away. Everyone sinks gently as the
            pebble leaks, and <villain leave> with nothing. On a failure the traveller gets the dose, and is left
            hanging by one hand. | Ingenuity + Technology
      resolution: >-
        Everybody's weight goes home but <elder>'s, for <elder.he> can't bear to ache again, and dodges. The weight
        rolls about underfoot, and will not rest until somebody carries it. <maker> asks to be given it, for life. The
        travellers are asked whether that is fair.
      aftermath: >-
        For weeks people put cups down on the air, and swear. <child> is back to normal, everyone agrees, but
        leaves no footprints.
