plots:
  - name: The last milk tooth
    theme: alien menace
    genres: [war, science fiction]
    villain: [invader, scientist]
    methods: [building, draining, poisoning, not tempting, not impersonating, not controlling]
    setting: [not offworld, not transient]
    prefers: [not vortex, not the eel channels, not the hospital station, not the radar island, not the film studio,
      not the electronics market, not the highlife club, not the frost fair]
    clashes: [paid, hired, figures, darting]
    titles: [The Oldest Soldier, Milk Teeth, Not in Front of the Grown-Ups]
    tags: [harm to children]
    opening: >-
      The children have been playing the same game for a month. They post sentries, sleep in shifts, and drag
      their parents out of the way of nothing at all. The grown-ups won't join in, having a real worry: <sign>.
      <child> looks the travellers over, wobbling a loose tooth. "You'll have to do. Hold my hand, say that
      you're playing, and look behind you. Don't scream."
    cause: >-
      <villain are> <method>, in order <motive>. Discovery would ruin everything, so <they work> behind a veil
      of invisibility.
    truth: >-
      The veil fails on children who still have a milk tooth, and on anyone who takes such a child's hand and
      plays along. No parent has. So the children fight alone, and only their tripwires and thefts have held up
      the work. Whoever loses the last milk tooth forgets it all. <child> is their commander, and has one left.
    twists:
      - text: >-
          <elder> has one milk tooth that never fell out, and has seen everything. <elder.he> is afraid of being
          thought mad, and ashamed to have left the fighting to children.
        hint: <elder> always happens to doze off, or drop something, just as the enemy goes by.
      - text: >-
          The first commander was <leader>'s youngest, who forgot the war last week. A finished map of the
          enemy's every move survives, because <leader> has kept it as a nice drawing.
        hint: <leader> proudly shows off a child's drawing of <here>, covered in arrows.
    deadline: >-
      The tooth falls out <due>, and <child> forgets the war. With no commander the little ones give up, and
      <villain finish> the work that same night.
    ways:
      - Stroll up to <villain> as if seeing nothing, steered by a child's whispers, and <weakness>.
      - Get every grown-up to join in one ring game, so that <villain are> seen and surrounded.
      - Steal the device that casts the veil. <villain> can't go on in full view, and must leave.
      - >-
        Retune the veil, so that it is <villain> who can't see anyone else, and let the children wreck the work
        for good.
    ties:
      goal: >-
        Every recruit must swear on the thing that they want most, and promise to put the war first. The
        children make <pc> explain <goal> in words that a six-year-old will accept.
      bond: >-
        The smallest sentry has <friend>'s way of pretending not to be frightened, and volunteers for the most
        dangerous errand. <child> leaves the decision to <pc>.
      memory: >-
        <child> is about to forget the most important month of <child.his> life, and asks whether things still
        count if you do. Ask the player what <pc> would be without one memory (<memory>).
      thread: >-
        At first <villain> spoke freely in front of children. A six-year-old can recite what was said about
        <thread>, without understanding a word, for anyone who loses a race convincingly.
    scheme:
      motive: to call in the rest of an invasion fleet
      method: building a beacon out of whatever can be carried off
      sign: a low hum sets everyone's teeth on edge at dusk
      workings: >-
        A spire of pots, poles and stolen odds and ends hums here. It has been pulled down and rebuilt many
        times, and there are small handprints all over it. | The part that the children can't reach can be
        taken out. | Coordination + Athletics | The hum stops, the fleet passes by, and people come to claim
        their pots.
    castings:
      - villain: Skithra
        method: rigging snares above the beds of anyone
        weakness: capture their queen
        cause: >-
          <villain are> <method>, in order <motive>. Warned, their prey would scatter, so they work behind a
          stolen veil of invisibility.
        workings: >-
          Nets and winding gear are piled here, all stolen, with a pot of green paint. Many of the nets have
          been cut with very small blades. | The rest can be rigged to drop on whoever hauls them. | Ingenuity +
          Craft | The snares are taken down, and make excellent swings.
        means: >-
          The queen inspects the snares herself, always by the same route. The children have stolen one net big
          enough for her, but need someone tall to hang it. | Coordination + Craft
      - villain: Dalek
        method: drawing the heat out of every
        weakness: feeds power to their armour
        cause: >-
          <villain are> <method>, in order <motive>. Until then a crowd could tip them over, so they hide behind
          a veil of invisibility.
        workings: >-
          Cables from every kitchen meet at a rack of gunsticks, which are nine-tenths charged. Someone small
          has been tying knots in the cables. | The charge can be leaked away. | Ingenuity + Technology | The
          heat comes back all at once, and everybody's supper is burnt.
        means: >-
          The power comes from a dish, which one of them carries on its back. The children know that it can't
          see behind itself, and have stolen a mallet that none of them can swing. | Coordination + Subterfuge
      - villain: Ice Warrior
        method: sowing spores that thin
        weakness: raise such a heat
        setting: [not cold]
        cause: >-
          <villain are> <method>, in order <motive>. They are too few for a battle, so they work behind a veil
          of invisibility, and honour forbids them to fire on children.
        way: Have the children draw <villain> into <workshop>, where the fuel is ready, and <weakness>.
        workings: >-
          White pods swell on racks here, in bitter cold. A heap of spoilt ones shows where the children have
          been at them with warm water. | The rest of this batch can be scalded. | Ingenuity + Science | The
          frost draws back, and everyone takes a deep breath.
      - villain: Marshal Okkra
        method: building weapons in secret
        weakness: duel of riddles
        cause: >-
          <villain are> <method>, in order <motive>. Having no troops left, he relies on a veil of invisibility,
          and thinks the children the finest enemy that he has ever faced.
        way: Escort <child> to a parley, as one commander to another, stake the whole war on it, and <weakness>.
        workings: >-
          A cannon the size of a tree points straight up. Its firing pin has been stolen eleven times, and a
          twelfth is cooling. | This one can be swapped for something that will snap. | Coordination +
          Subterfuge | The cannon is never fired, and becomes a thing to slide down.
        means: >-
          He always asks, "What grows when it is fed, and dies when it drinks?" (Fire.) The children must be
          coaxed to give up their best: "Twenty white soldiers, and all of them fall, and bigger ones come and
          stand in for them all." (Milk teeth. He has only ever had tusks.) | Ingenuity + Knowledge
      - villain: Kindly Aunt
        method: getting ready to carry off all
        weakness: ill themselves
        cause: >-
          <villain are> <method>, in order <motive>. They may not take a patient who says no, so they do their
          rounds behind a veil of invisibility.
        way: Have the children creep up and paint spots on <villain>, then look grave and <weakness>.
        workings: >-
          Stretchers are stacked here, one for every parent. The children have been letting down the wheels. |
          The name tags can be swapped about, and will all have to be checked. | Ingenuity + Subterfuge | The
          bedgowns are cut up for play, and the parents are sent to bed early, just once.
        means: >-
          The children have <marker> for the spots, and a stolen medical chart. Read properly, it lists what
          <villain dread> most: rust fever, which begins with spots and a feeling of being perfectly well. |
          Ingenuity + Medicine
    adventure:
      aim: to be rid of the children who keep wrecking the work, without alarming their parents
      cast:
        child: to hand over the command to someone who will keep the little ones safe
        leader: to put a stop to this silly game
        healer: to cure the children of seeing things
        elder: to be thought harmless and left in peace
        maker: to get <maker.his> tools back
      henchman:
        who: healer
        text: >-
          Has been hearing a helpful voice, and takes it for inspiration. It says that the children's fancies
          come from bad teeth, which should all be pulled. Turns at once if talked into taking a patient's hand,
          playing along, and seeing who is speaking.
      extras:
        Midge: >-
          The smallest sentry, aged five. Wants not to be the one who screams. | Very small soldier | Subterfuge
          (Hiding), Athletics, Intuition | Daring
      factions:
        The Army: Eleven children, very tired, with a password ("Bedtime") and a rule that nobody cries on watch.
        The Parents: Loving, worried and certain that what is needed is an early night.
      clock:
        - >-
          The children are kept indoors as a punishment. With nobody to steer <maker.him>, <maker> walks into
          <villain> and is badly hurt.
        - <healer> pulls the teeth of the two best scouts, who go home and can't remember the password.
        - <villain find> the children's den, and <~take> back all that they have stolen.
      prologue: >-
        A family is at supper. <child> goes on chewing, keeps <child.his> eyes down, and says, "Please don't
        lean back, Mother." Everyone laughs. Behind the mother's head, something that has been listening moves
        on to the next home.
      arrival:
        where: square
        text: >-
          Whoever takes the offered hand sees <villain> passing through the crowd, an arm's length away. <child>
          gives the first rule: never let the enemy see you looking. Then <leader> arrives, takes the travellers
          for <cover>, and wants a long chat on that very spot.
      leads:
        - name: Headquarters
          where: store
          pointer: <maker> has traced a month of stolen tools to <store>.
          text: >-
            The den is behind the <food>. The travellers must turn out their pockets and swear the oath: "I saw
            it, I see it, I won't say I didn't." They meet the veterans too: big children who have lost their
            last tooth, remember nothing, and still turn up because they feel that they should.
          clue: On the children's map, made of crumbs and string, every enemy patrol starts from <height>.
          test: Presence + Convince
        - name: Open Wide
          where: lodging
          pointer: <healer> is offering a cure for the children's nightmares.
          text: >-
            Midge, aged five, is next, and the tools for pulling teeth are laid out. <healer> keeps pausing as
            though to listen. Anyone who takes the patient's hand sees a speaking device hanging by <healer>'s
            ear. The scout must be got away without a sign of having noticed it.
          clue: The device takes its orders, by a thread of light, from <height>.
          test: Coordination + Subterfuge
        - name: The Empty Corner
          where: workshop
          pointer: <maker> keeps getting bruises from an empty corner.
          text: >-
            <maker> has thrown dust over the corner, seen a shape, and forgotten it, nine times. The shape is a
            relay for the veil. Studying it shows how to make grown eyes work unaided for about a minute, at the
            price of a raging toothache.
          clue: The relay is fed by something much stronger <at height>.
          test: Ingenuity + Science
      herring:
        clue: <worker> talks to someone who isn't there, and leaves out food.
        truth: It is <worker.his> late sister, and has been for twenty years.
      trouble:
        name: The Flinch Test
        where: square
        text: >-
          <villain suspect> that the strangers can see, and <~go> from face to face, making sudden moves. The
          travellers must keep up an ordinary conversation. Little Midge is next in line and is plainly going to
          scream, unless given some other reason to.
      revelation:
        name: Behind the Lines
        where: height
        text: >-
          The veil is cast from here, by a device small enough to carry, and <villain are> packing it up. One
          dial sets who is hidden from whom. A tally shows that <they have> counted every milk tooth in the
          place. <child> has spied here for weeks, and whispers the one thing that would work, if only
          <child.he> were bigger: <weakness>.
      cliffhanger: >-
        The small hand is jerked away. The place looks quite empty, and something is coming closer. (Next time:
        the children shout directions from below, and the players must move by those alone.)
      finale:
        name: Ring Games
        where: hall
        clues:
          - The tally ends with a plan of <hall>, and a cross for each child.
          - <healer> has asked for every child to be brought to <hall> for treatment.
          - <villain are> taking the device to <hall>, where the veil will need to be strongest.
        text: >-
          The parents have lined their children up for <healer>, and are telling them to be brave. <villain
          wait> by the only way out with the device, unseen by the parents. The army looks to <child>, and
          <child> looks to the travellers.
      resolution: >-
        The children will forget the war as their teeth go, unless the travellers use the device to fix the
        memory. Some want to keep it, and some wake screaming. Their parents ask who should choose.
      aftermath: >-
        <child> gives the travellers the tooth, salutes, and goes off to play something with no sentries in it.

  - name: The home-made monster
    theme: alien menace
    genres: [comedy, horror]
    villain: [predator, warrior, parasite, not lawkeeper]
    methods: [abducting, not tempting, not impersonating]
    setting: [not transient, not vortex]
    prefers: [not city, not the eel channels, not the radar island, not the home-front village,
      not the hospital station, not the wildlife conservancy, not the robots' town, not the ochre shore,
      not the fish-sauce town, not the trading town, not the backwater village, not the travelling circus,
      not the orchard ship, not marram sands]
    clashes: [dead, aged, community, insulted]
    titles: [The Howler, A Very Convincing Performance, Who Is Wearing the Feet?]
    opening: >-
      Beware the Howler, everyone says, with great enjoyment. They show off its footprints, which are all left
      feet, and boast of its latest trick: <sign>. At dusk something dreadful passes in the shadows, and
      <leader> murmurs, "Oh, that's very good." But the travellers have already found the Howler. It is a
      costume, it is lying in a corner, and something has ripped it to shreds.
    cause: <villain are> <method>, in order <motive>. <they> could not have found a safer place for it.
    truth: >-
      The Howler is a hoax, which <locals> invented to keep <rivals> away. So every real horror is admired as a
      neighbour's handiwork, and anyone who goes missing is assumed to be helping. Nine nights ago <worker> went
      out in the costume and met <villain>. <worker.he> wriggled free, and has been trapped in a cranny <at
      depths> ever since.
    twists:
      - text: >-
          <villain believe> in the Howler, and <~take> the costume for a cub's shed skin. The thought of meeting
          its mother has made <them> careful, so far.
        hint: Nothing really frightening has ever happened within twenty paces of a false footprint.
      - text: >-
          <leader> realised on the second night, and goes on applauding. The hoax was <leader.his> idea, and to
          admit the truth is to admit to having sent <worker> out alone.
        hint: <leader> praises each new effect loudly, and sleeps behind a barricade.
    deadline: >-
      A grand haunting is staged <due>, for visitors sent by <rivals>. Everyone agrees to ignore all screams,
      and <villain take> the lot of them, one by one.
    ways:
      - Use the hoaxers' ropes and hidden runs to take <villain> by surprise, and <weakness>.
      - >-
        Gather the hoaxers, count heads, and ask who is making that noise outside. Then turn all their tricks to
        trapping <villain>.
      - Build a Howler ten times the size, and frighten <villain> away for good.
      - Get <leader> to confess to <rivals>, who have the numbers to help drive <villain> out.
    ties:
      goal: >-
        <maker> can fake anything, and offers to fake <pc> a triumph in <goal>, good enough to fool anyone. The
        price is a promise not to spoil the Howler.
      bond: >-
        <child> is the only one who is worried about <worker>, and asks <pc>, "If your best friend was gone nine
        days, would you believe it was a joke?" Ask the player how long <friend> would wait.
      memory: >-
        The hoaxers are running short of ideas, and press <pc> for a story from the past (<memory>). That night
        it is acted out with fangs added, and one of the actors is not a hoaxer.
      thread: >-
        Lying in wait one night, <performer> overheard two strangers discussing <thread>, and will do both
        voices in return for a promise to keep the hoax secret.
    scheme:
      motive: to lay in food for a hungry brood
      method: dragging off stragglers and storing them alive
      sign: small creatures fall silent all at once
      workings: >-
        Three missing locals are wedged in a larder here, alive and very cold. Each had thought that it was a
        rehearsal. | They can be worked loose before anything comes back. | Strength + Athletics | The larder
        is emptied, and the hoaxers take to counting heads.
    castings:
      - villain: Yeti
        method: carrying off lone walkers and wiring
        weakness: bleeping call
        cause: >-
          <villain are> <method>, in order <motive>. The Intelligence has sent them where one more shaggy
          monster will cause no remark.
        way: Put <performer>, who can imitate anything, in the path of <villain>, to <weakness>.
        workings: >-
          Three missing locals sit round a glowing pyramid, whispering the same words. One is still holding a
          rattle. | They can be eased away from it, one thought at a time. | Presence + Medicine | The pyramid
          goes dark, and those who were taken ask whether they missed their cue.
        means: >-
          The silver ball can be stalked and listened to. It gives two bleeps for "follow" and one for "stop",
          and <performer> can learn both from anyone who remembers the pitch. | Awareness + Craft
      - villain: Giant spider
        method: wrapping up sleepers and storing
        weakness: one dark, quiet place
        cause: <villain are> <method>, in order <motive>. Anywhere else, they would have been smoked out a week ago.
        way: Twitch the hoaxers' ropes like a struggling fly, and <weakness>.
        workings: >-
          Three missing locals hang here in silk, alive and drowsy. One mumbles that it is a lovely effect, but
          a bit tight. | They can be cut down without twitching the lines. | Coordination + Survival | The last
          sleepers are unwrapped, and <maker> asks to keep the web.
        means: >-
          <store> has one stout door and no other gap. The hoaxers' ropes can be tied to the web and run in
          there, if <maker> is shown where. | Ingenuity + Craft
      - villain: Tzim-Sha
        method: ambushing people who won't run away
        weakness: recall device
        setting: [not cold]
        cause: >-
          <villain are> <method>, in order <motive>. He can hardly believe his luck, for here the quarry walks
          up and admires his make-up.
        way: Swing down on the hoaxers' ropes while he is posing for the crowd, and <weakness>.
        workings: >-
          Three missing locals stand in cases of ice, alive, each with a gap in a broad smile. | The cases can
          be set to thaw gently. | Ingenuity + Technology | The last trophies thaw out, and finish saying how
          good the costume is.
      - villain: Hush Moth
        method: cocooning the loudest people
        weakness: hold one note
        cause: >-
          <villain are> <method>, in order <motive>. Weeks of howling and rattling have drawn them from miles
          around.
        way: Call for one last, enormous howl, with everybody joining in, and so <weakness>.
        workings: >-
          Three missing locals hang in grey felt, alive, mouthing without a sound. A larger cocoon stands empty,
          in <performer>'s size. | They can be cut out, in perfect silence. | Coordination + Subterfuge | The
          voices come home, though not all to the right people at first.
        means: >-
          Forty hoaxers will do it gladly, if told that it is for the show. They must be taught to breathe in
          turns, so that the note never breaks. | Presence + Craft
      - villain: Glimmerhound
        method: dragging people into their own reflections
        weakness: cover everything that shines
        setting: [metal]
        cause: >-
          <villain are> <method>, in order <motive>. They got in through the polished plates with which the
          hoaxers make eyes gleam in the dark.
        way: Send the hoaxers round with their black cloths and soot, to <weakness>.
        workings: >-
          The hoaxers' spare plates are stacked here. Three missing locals are inside the top one, hammering on
          the shine, and something is circling behind them. | A rope can be lowered into the reflection. |
          Strength + Athletics | Everyone is hauled out, and is left-handed for a week.
        means: >-
          <maker> has black cloth and soot by the sackful, and knows where every plate is hung. The hard part is
          noticing all the other things that shine. | Awareness + Survival
    adventure:
      aim: to pick people off unnoticed, until everyone can be taken at once
      cast:
        leader: to keep <rivals> away for one more year
        worker: to be rescued, and never to wear the feet again
        maker: to find out who has been improving on <maker.his> effects
        performer: to give the howl of a lifetime
        child: to be told why nobody is looking for <worker>
      henchman:
        who: performer
        text: >-
          Does the howling, and helps <villain> without knowing it, by drowning out every cry for help and
          leading inquirers astray. Turns on learning that last night's splendid second voice was somebody
          screaming.
      extras:
        The chief visitor: >-
          Sent by <rivals> with two friends and a long stick. Wants to pull off the monster's mask. |
          Professional doubter | Intuition (Frauds), Convince, Athletics | Pride
      factions:
        The Committee: Sworn to secrecy, and so careful that none knows what the others are doing.
        The Visitors: Sent by <rivals> to prove that there is no monster, and determined to poke it.
      clock:
        - One of the visitors goes to pull off the monster's mask, and is not seen again. The committee is delighted.
        - <maker> sets out to congratulate the unknown artist. Only a <lamp> is found.
        - <worker> runs out of water, and the tapping that <child> has been hearing stops.
      prologue: >-
        A shaggy horror lurches through the night, stops, and takes off one foot to shake something out of it.
        There is a noise behind it. "Not yet," it says crossly, "I haven't had my cue." Then it turns round.
      arrival:
        where: square
        text: >-
          Taken for <cover>, the travellers get the full treatment: a warning from a quavering elder, a rattling
          door, a howl. It is all easy to see through. If they produce the torn costume, <leader> says that
          <worker> must have made a better one, and begs them not to spoil it.
      leads:
        - name: Special Effects
          where: workshop
          pointer: <maker> has been sulking ever since the monster got better.
          text: >-
            Flattered, <maker> shows every trick, and then the marks that <maker.he> did not make and can't
            copy. Tests show that nothing here could have made them. <maker> takes this as an insult, and has to
            be talked out of going to have it out with the artist.
          clue: All the marks that <maker> can't account for lie on the way to <depths>.
          test: Ingenuity + Science
        - name: The Committee Meets
          where: hall
          pointer: Several respectable people slip into <hall> each dusk, by separate ways.
          text: >-
            The travellers can eavesdrop or bluff their way in. Each member is congratulating the others on the
            new effects. Questioned one at a time, they find that none of them made those, and that nobody has
            actually seen <worker> for nine days.
          clue: The last that anyone saw of <worker>, <worker.he> was off to lay footprints near <depths>.
          test: Presence + Subterfuge
        - name: Nine Cold Suppers
          where: edge
          pointer: <child> leaves the monster's supper <at edge>, and says that it isn't being eaten.
          text: >-
            Nine helpings of <food> sit untouched. The false footprints start here at a stroll, break into a
            run, and lose one of their feet. While the travellers are following them, <villain begin> to follow
            the travellers.
          clue: The prints of one bare foot lead towards <depths>, where someone is tapping.
          test: Awareness + Survival
      herring:
        clue: Glowing slime drips from the doors <at lodging>.
        truth: It is <maker>'s own recipe, and quite good to eat.
      trouble:
        name: Everyone's a Critic
        where: lodging
        text: >-
          <villain come> for the travellers in full view of a dozen locals, who scream unconvincingly and wink.
          One steps up to adjust the costume. The travellers must save that one, and themselves, and will be
          told afterwards that they overacted.
      revelation:
        name: The Understage
        where: depths
        text: >-
          <villain have> made a lair among the hoaxers' props. <worker> is wedged in a gap just out of reach,
          living on drips and on the hoaxers' edible slime. After nine days of watching, <worker.he> knows what
          the real monster is doing, and what would stop it: <weakness>.
      cliffhanger: >-
        The travellers reach the way out with <villain> behind them. <performer> bars it from the other side,
        calling, "Lovely screaming! Keep it up!" (Next time: the props include a trapdoor.)
      finale:
        name: The Grand Haunting
        where: square
        clues:
          - <worker> has watched <villain> lurking at every rehearsal <at square>.
          - <performer> says that everyone is to be <at square> for the big night, and to take no notice of screams.
          - A new way has been broken through from the lair, and it comes out <at square>.
        text: >-
          The visitors are seated, the lights are low, and forty hoaxers stand by their ropes and rattles.
          <villain arrive> exactly on cue, to applause. Every trick in the place still works, and the crew will
          obey anyone who sounds like a director.
      resolution: >-
        The visitors now believe in the Howler with all their hearts, and <rivals> will never come back.
        <worker> wants the lying to stop. The travellers are asked to be witnesses, one way or the other.
      aftermath: >-
        As the travellers leave, a long, mournful howl rises behind them. <performer> is standing beside them,
        waving goodbye.

  - name: The unwanted present
    theme: alien menace
    genres: [hard-boiled, horror]
    villain: [invader, trader, predator, not beast]
    methods: [building, poisoning, not tempting]
    setting: [not transient]
    prefers: [not city, not vortex, not moving, not the radar island, not the hospital station,
      not the sound-effects satellite, not the last lit town, not the robots' town, not the hanging town,
      not the eel channels, not the oasis inn, not the home-front village, not the wildlife conservancy,
      not the opal town, not the ice line, not the salvage yard, not the comet riders, not the fish-sauce town,
      not the ochre shore, not the backwater village, not marram sands]
    clashes: [spore, plague, here, taming, dosing]
    titles: [With Our Compliments, Pass the Parcel, It Is Better to Give]
    opening: >-
      The travellers have never been made so welcome. It is quite normal here, they are told, that <sign>.
      <leader> offers them a covered dish of <food>, asks how soon they are leaving, and waits. The whole crowd
      stops breathing. Then <child> knocks the dish flying. Out rolls a black stone, beating like a heart.
      "Don't take anything," <child.he> says.
    cause: >-
      <villain are> <method>, in order <motive>. That takes a great many lives, and the black stone is how <they
      gather> them.
    truth: >-
      When ripe, the stone swallows everyone within a mile of its owner. Thrown away, it returns. It changes
      owner only when somebody accepts it, knowingly or not. <rivals> found this out, and made a present of it
      to <leader>. <villain turn> back any local who tries to leave, so the plan is to slip it to strangers, who
      may have a way out.
    twists:
      - text: >-
          There have been other stones, and <trader> delivered them all. The first swallowed <trader.his> own
          family, and <villain have> promised to let them out after just one more.
        hint: <trader> knows the stone's habits rather well, and keeps a child's shoe on a string.
      - text: >-
          <leader> was not tricked. <leader.he> took the stone knowingly, to save a sister who lives among
          <rivals>, and has let them take the blame.
        hint: The stone came in a wrapping that had been opened, wept on and tied up again.
    deadline: >-
      The stone ripens <due>, and swallows every soul <at here>. <villain collect> it, and <~have> all that
      <they need>.
    ways:
      - >-
        Accept the stone and set off for somewhere lonely, so that <villain> must come and turn you back; then
        <weakness>.
      - >-
        Hide the stone in something that <villain> will demand. Once <they own> it, <they> must destroy it or be
        swallowed.
      - Find the machine that is waiting for the stone, and put the stone in unripe, which burns out both.
      - >-
        Bring <locals> and <rivals> together, and have them all accept it at once. A stone with so many owners
        cracks and dies.
    ties:
      goal: >-
        <pc> is offered the very thing that is needed for <goal>. <trader> holds it out, free, in a closed box.
        Ask the player what it is. It really is inside, and the stone may be too.
      bond: >-
        A parcel is waiting for <pc>, marked as coming from <friend>. Somebody here has been listening
        carefully, and it is almost certainly the stone. Ask the player whether <pc> can leave it unopened.
      memory: >-
        <elder> asks <pc> for a story from the past (<memory>), and then says, "There. Now I know you, and I
        can't do it." Any local who is told it will feel the same.
      thread: >-
        The stone shows the face of everyone who has passed it on, to whoever owns it. One of them is mixed up
        in <thread>, and the only way to look is to accept it.
    scheme:
      motive: to fuel a weapon for a war far away
      method: harvesting whole communities, one after another
      sign: every small creature is leaving, in long and orderly lines
      cause: <villain are> <method>, in order <motive>. The black stone does the harvesting.
      workings: >-
        The creatures' trail passes a ring of humming stakes, stacked ready to mark out a mile. They are there
        to keep the harvest from straying. | They can be made to leave a gap. | Ingenuity + Technology | The
        small creatures come back, in the same order.
    castings:
      - villain: Axon
        method: giving away seeds that swallow whole
        weakness: overload them
        cause: >-
          <villain are> <method>, in order <motive>. The black stone is one of these seeds, and was first handed
          out as a lucky charm.
        workings: >-
          All the golden roots meet here, in a knot as big as a bull. It is tasting the place, and has a bud for
          every person. | The thickest can be pinched off. | Strength + Survival | The roots go brown, and are
          swept out with the dust.
        means: >-
          A lead can be run from <ship> to a spare power cell, which is then far too full. <villain> can't
          resist swallowing anything of the kind that is held out to them. | Ingenuity + Technology
      - villain: The Master
        method: bottling whole communities by means of a cruel
        weakness: destroy him too
        cause: >-
          <villain are> <method>, in order <motive>. The black stone is the bottle. It needn't have had rules,
          but he enjoys watching decent people cheat.
        way: Get him to take some trifle from your hand, hint that the stone was inside, and so <weakness>.
        workings: >-
          Here are an armchair, a glass that shows the stone's owner, and a score card. Marks are given for
          ingenuity and for tears. | The glass can be made to show yesterday. | Ingenuity + Technology | Every
          pulse goes back to its own pace.
        means: >-
          A pebble and a twitching spring, put together <at workshop>, will pass for the stone inside a
          wrapping. He can never refuse a token of surrender. If he believes that he is the owner, he will
          switch the real one off. | Presence + Subterfuge
      - villain: The Racnoss Empress
        method: filling a larder with whole communities
        weakness: cut the lines of web
        cause: <villain are> <method>, in order <motive>. The black stone does the packing, and keeps them fresh.
        workings: >-
          Every strand ends here, at a web that twitches whenever anybody moves. This is how she knows who is
          leaving. | The strands can be tied to some <animals> instead. | Coordination + Survival | The strands
          fall slack, and the eggs sleep on unfed.
      - villain: Tallyman
        method: circulating a debt that is payable
        weakness: can't be priced
        cause: >-
          <villain are> <method>, in order <motive>. The black stone is that debt, and they don't care who is
          left holding it.
        workings: >-
          A grey counting frame stands here, with a bead for every local. It has lately gained one for each
          traveller. | Some beads can be slipped off, so that the total won't come right. | Coordination +
          Subterfuge | The debt is written off, and the tapping stops.
        means: >-
          Anything bought or made can be priced. <elder> has a lullaby that was never sung to anyone but a child
          who died, and can be brought to give it away. | Presence + Intuition
      - villain: Underking
        method: ripening hearts of stone on the lives
        weakness: refuse them three times
        cause: <villain are> <method>, in order <motive>. He needs seven hearts, and the black stone is the seventh.
        way: Accept the stone and walk away with it, so that <villain> must come and order you back; then <weakness>.
        workings: >-
          A stone hand as big as a hut sticks out of the ground here. One finger stirs whenever the black stone
          beats. | It can be wedged and chilled back to sleep. | Strength + Craft | The hand sinks out of sight,
          and everyone's fingers soften.
        means: >-
          Their voices bend the knees of all who hear, and the witnesses must be on their feet. Either faction
          can bring twenty, who will stay upright if they are taught to link arms. | Resolve + Convince
    adventure:
      aim: to keep the stone in the middle of a crowd until it is ripe
      cast:
        leader: to save <locals>, and be able to live with how
        child: to have nobody tricked, even strangers
        trader: to be a long way off when it happens
        elder: to be given the stone, and to walk away alone with it
        guard: to return the present to <rivals>, by force if need be
      henchman:
        who: trader
        text: >-
          Brought the stone to these parts for <villain>, under a hood, and spoils every plan to move it away
          from people. Has been promised a warning in time to get clear, and turns on being shown that none will
          come.
      extras:
        The bearer: >-
          The woman who carried the present from <rivals>. Wants to be shouted at, or forgiven. | Sleepless
          go-between | Convince, Survival, Intuition | Duty
      factions:
        The Givers: Decent people with children, who have decided that it had better be strangers.
        The Senders Back: Follow <guard>, and mean to hide it in a toy for the children of <rivals>.
      clock:
        - The stone beats faster, and can be heard through walls. Nobody sleeps.
        - Families try to leave, and are driven back by <villain>. Nobody will now take food from anybody.
        - <guard> takes hostages from <rivals>, to be freed when one of them accepts the stone.
      prologue: >-
        <leader> ties a black stone to a weight, drops it down the deepest hole that <leader.he> knows, and
        walks home. <leader.he> bars the door and lies down. Under the pillow, something is beating.
      arrival:
        where: square
        text: >-
          The crowd is ashamed, and <leader> picks up the stone and calls it a local joke. The travellers are
          hailed as <cover> and asked how soon they are leaving, and how far they go. From now on, note
          everything that a player accepts, since <leader> may have hidden the stone in it.
      leads:
        - name: The Previous Owners
          where: edge
          pointer: A woman from among <rivals> comes to <edge> every day, and stands there without calling out.
          text: >-
            The bearer who carried the present from <rivals> stands here, unable to sleep. She will tell the
            rules of the stone to anyone who hears her out. Her own people had it from a hooded pedlar. <guard>
            is creeping up to take her hostage.
          clue: She has seen the same hooded pedlar here, going into <depths>.
          test: Presence + Convince
        - name: Everything We Tried
          where: workshop
          pointer: Every heavy tool <at workshop> has been broken in the same week.
          text: >-
            <leader> can be persuaded to bring the stone for testing, so long as nobody takes it from
            <leader.his> hand. It is a store for life, made to fit some machine. Put in too early, it would burn
            that machine out. It also has a flaw, which would crack if it had many owners at once.
          clue: The stone tugs faintly towards the machine that it fits, which is <at depths>.
          test: Ingenuity + Science
        - name: The Volunteer
          where: shrine
          pointer: <elder> has been saying goodbye to people.
          text: >-
            <elder> has twice offered to carry the stone off and die alone. The first time <leader> refused; the
            second time the <vehicle> was wrecked in the night. <elder> asks the travellers to watch over a
            third attempt, and <trader> comes creeping up to spoil it.
          clue: Followed or questioned, <trader> leads the way to <depths>.
          test: Awareness + Subterfuge
      herring:
        clue: <healer> keeps pressing a small, heavy packet on the travellers.
        truth: It is a remedy for travel sickness. <healer> is the only adult who is simply being kind.
      trouble:
        name: Catch
        where: lodging
        text: >-
          Someone cries fire, and there really is one. A mother leans out of the smoke and begs a traveller to
          catch her baby. There is no stone in the blanket, but the players can't know that. The fire was meant
          as a trick; it has got out of hand, and there are people still inside.
      revelation:
        name: The Empty Socket
        where: depths
        text: >-
          <villain have> a machine here, with one socket empty and six stones already full. Each murmurs with
          the voices of a whole community. Touched, they tell what the stone is for, and what one of them learnt
          too late about fighting back: <weakness>.
      cliffhanger: >-
        A traveller slips on the way out. A hand reaches down, and is taken. There is something hard and beating
        in its palm. "I'm sorry," says the stone's last owner. (Next time: an owner can also give. If a
        traveller has it already, the hand is empty, and is asking for it back.)
      finale:
        name: The Giving of Gifts
        where: hall
        clues:
          - The machine shows where the harvest would be richest, in a circle centred on <hall>.
          - <trader> has been told to get everyone into <hall>, and the stone's owner with them.
          - The voices say that <villain come> early to see the stone placed, and this time it will be <at hall>.
        text: >-
          <locals> and <rivals> have been lured here by talk of a settlement, and stand with their hands behind
          their backs. The stone is beating too fast to count. <villain come> to see that it stays put, meaning
          to withdraw at the last moment and to let nobody else leave.
      resolution: >-
        The six full stones can be opened, but their people have no homes left and would need taking in.
        <locals> and <rivals> each suggest the other. The travellers must broker it, or find room elsewhere.
      aftermath: >-
        <child> holds out a <keepsake> as a parting present, and waits to see whether the travellers will take
        it.
