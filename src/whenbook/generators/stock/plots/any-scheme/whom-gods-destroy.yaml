plots:
  - name: The god of small mercies
    theme: whom gods destroy
    genres: [horror, comedy]
    villain: [any, not peaceful, not aquatic, not tiny]
    methods: [not passing, not looping, not confining, not tempting, not meddling]
    # The trouble must be able to fall on any household, and people must still be able to weep.
    clashes: [ruler, rich, descendant, statue, cheated, god, cry, weep]
    any-scheme: true
    # A third party takes the stage, so this is mostly for creatures that fit nothing else.
    weight: 0.2
    prefers: [not future]
    titles: [Say Please, Small Mercies, On Bended Knee]
    opening: >-
      People <at here> wear rags tied round their knees. There is trouble, and the least of it is that <sign>. But a
      shabby little god, nobody's in particular, has turned up in a rubbish heap. Beg, and it will keep you from all
      harm for one night. It works. Now neighbours queue to outgrovel each other, and children are coached in sobbing.
      Last week the god lived in a cup. Today it is as tall as your chest, and smiles shyly up at you. "You needn't
      kneel," it says. "Not the first time."
    cause: <villain are> <method>, in order <motive>.
    truth: >-
      The god, Prithee, has no part in that, and can't believe its luck. It is a stranded being that feeds on being
      begged. When it was great, a whole world had to plead for each sunrise. It must grant any plea that it swallows,
      so it teaches people the words: "Not me, not tonight." Those who beg worst get everybody else's bad luck. Prithee
      could end it, at the cost of all that it has gained. Instead it wrecks every attempt to stop <villain>, and hoards
      whatever might work.
    twists:
      - text: >-
          <elder>, who refuses to kneel, is the one who found Prithee and first said "please" to it. <elder.he> fed it
          out of pity, and still thinks of it as a pet. It is ashamed in front of nobody else.
        hint: <elder> keeps a chipped cup with a tiny blanket in it.
        staging: >-
          <elder> holds up the cup, and asks whether it was not warm enough. Prithee stoops, and answers in its old
          small voice. For as long as the two are talking it notices nothing else, which earns one reroll.
      - text: >-
          <trader>, who runs the queue, comes from a long line of Prithee's servants, and knows what it was. The family
          has passed down a way to hurt it. <trader.he> meant to use that, but has never been important before.
        hint: <trader> knew the right way to kneel before the god had taught anyone.
        staging: >-
          Prithee idly tells <trader> to beg for the next breath. <trader.he> gasps out the family's secret instead: it
          can't bear to be thanked, as if the matter were closed. A chorus of thanks doubles it up for a minute, which
          earns one reroll.
    deadline: >-
      <due>, Prithee has everyone cry a bare "Please", which binds it to nothing, and lets the trouble fall on them
      all. The begging makes it great again, and next morning the sun waits to be asked.
    ways:
      - >-
        Raid Prithee's hoard, slip past the god to <villain>, and <weakness>. With nothing to beg about, people get
        up, and the god dwindles.
      - >-
        Teach the whole crowd new words, to slip in when Prithee is already gulping: "Not anyone, not ever." It must
        banish <villain>, and spend itself doing so.
      - >-
        Get everyone to stand, and face the trouble together. Then offer the starving god a small, safe living as god
        of the <animals>, which beg at every meal. The price is that it first banishes <villain>.
    ties:
      goal: >-
        <pc> is overheard speaking of <goal>, and Prithee could really help. <pc> has only to ask, properly, on both
        knees, where the others can see.
      bond: >-
        Prithee wonders aloud whether the trouble might find <friend> next. Ask the player whether <pc> has ever begged
        for anything, and whether this would be worth it.
      memory: >-
        Prithee can smell an old plea on <pc> (<memory>), and sniffs hungrily. Ask the player what <pc> prayed for then,
        and whether anything answered.
      thread: >-
        Prithee hears all begging, however far off, and somebody is pleading about <thread>. It will say who, for one
        small "please".
    adventure:
      aim: to carry on, with a guardian whom <they> never asked for
      cast:
        trader: >-
          to stay at the front of the queue | Self-made doorkeeper | Convince (Bargaining), Subterfuge, Intuition |
          Pride
        elder: to die without having knelt to that thing
        guard: to have one more try, with gear that doesn't break
        worker: to learn to cry on demand, for the family's sake
        child: to be allowed to stop sobbing
        scholar: to be wrong about the measurements
      extras:
        Prithee: >-
          A moth-eaten being with enormous ears, humble until it is refused. Blows pass through it. Unasked, it can only
          pilfer and break things, until it is nearly great. It can't enter <ship>. Wants to be asked nicely. | Fallen
          god | Convince (Wheedling), Intuition, Subterfuge | Hunger
      henchman:
        who: trader
        text: >-
          Serves Prithee, sells places in the queue, and reports anyone who means to go after <villain>. Changes sides
          on being made to beg like everyone else.
      factions:
        The Kneelers: Have been safe for a week, and will turn on anyone who offends the god.
        The Stiff-Necked: Are a few households too proud, shy or old to beg well, and get everybody's share.
      clock:
        - Prithee is as tall as a door. Kneeling is no longer enough, and people must crawl.
        - >-
          Prithee is as tall as a tree. It will now spare only one in each family, and they must plead against each
          other.
        - Prithee's head is in the clouds. Dawn comes an hour late, as an experiment.
      prologue: >-
        Night. Someone sits by a rubbish heap, head in hands, and whispers, "Please, not us." Among the peelings, a
        thing like a dead mouse unfolds one enormous ear. "Could you say that again?"
      arrival:
        where: square
        text: >-
          The evening queue is forming. Each person kneels and wails, "Not me, not tonight." Prithee gulps the words out
          of the air, and leaves a sooty thumbprint on the brow, which keeps off any more of the trouble until next
          dusk. It belongs to nobody's faith, and the devout are the most ashamed. It lets any other request fall,
          pleading deafness. <worker> begs woodenly, and is refused. Taking the travellers for <cover>, <worker.he> asks
          them for help. People who flee find the way blocked by a small, sad figure, and their baggage in pieces. No
          message for help has ever arrived.
      leads:
        - name: Bad Luck
          where: workshop
          pointer: <guard> has gone after the cause of the trouble three times, and had three freak accidents.
          text: >-
            A rope parted, a <lamp> went out, and <signal> sounded by itself at the worst moment. <guard> has seen
            enough to say what <villain are> doing: <method>. Knowing has been no help. Once <guard.he> had an idea, and
            by morning everything gathered for it had gone. <guard.he> takes that for a judgement, and dares not say
            what the idea was. There is a sooty thumbprint on the rope.
          clue: A trail of soot, and of things dragged, leads to <depths>.
          test: Awareness + Survival
        - name: Everybody's Share
          where: lodging
          pointer: <elder> won't kneel, and is getting the bad luck of twenty households.
          text: >-
            Ceilings fall here, and pans catch fire. The Stiff-Necked have moved into one room, where they can haul each
            other out of harm's way. <child> hides among them from sobbing practice, and has a secret. Once, in the
            middle of the proper words, <child.he> begged for a sore tooth to stop. Prithee had already begun to gulp.
            It choked, cured the tooth, and was an inch shorter. Later it was seen licking up the cries of hungry
            <animals>.
          clue: <child> has followed the god, and knows that it sleeps <at depths>.
        - name: The Measurements
          where: hall
          pointer: <scholar> has been marking the god's height on a post, and has run out of post.
          text: >-
            It grows with every plea, and shrank by a third on one evening when few came. A night with none would starve
            it. <scholar> has asked it about the old days, and it sighed for "my mornings, when they all came out to
            ask". <trader> arrives with six Kneelers, to chop up the post as an insult.
          rolls:
            - >-
              Saving the post, which is proof of what the god eats. On a failure it is burnt, and the travellers are
              pelted wherever Kneelers gather. | Presence + Convince
          clue: Its footprints, larger each day, all start from <depths>.
          test: Ingenuity + Science
      herring:
        clue: The trouble and the god turned up in the same week, so surely the god is causing it.
        truth: It had lain in one rubbish heap or another for ages. Nobody had been frightened enough nearby.
      shortcuts:
        - >-
          Slipping in the new words early. One voice buys only one small thing, and it takes the whole crowd to banish
          <villain>. Prithee chokes, shrinks a little, and must spare one household for good. That earns a reroll on
          teaching the crowd. Until the last night, it hears people one at a time.
        - >-
          Going after <villain> while the god is busy. Those ears miss no fight. Prithee abandons the queue to spoil
          the attack, and half the place goes unmarked, so move the clock on a step. But <guard> has seen whose side
          it is on, and will show the way that it slinks home, to <depths>.
        - >-
          Sheltering people in <ship>. Prithee can't enter, and the Stiff-Necked are safe there. The Kneelers dare not
          offend it, and the bad luck now falls on the worst beggars among them. That shakes their faith, and earns a
          reroll on getting the crowd to stand. The Stiff-Necked come out for the finale.
      trouble:
        name: A Little Deaf Tonight
        where: square
        text: >-
          Prithee says sadly that it can't hear while there are people standing up. The children, it fears, will have
          to go unmarked tonight. The Kneelers rush the travellers and <elder>, to force them down on the hard ground,
          and <elder>'s knees won't bend without breaking. If any traveller begs, Prithee grows a foot and all is
          forgiven.
        rolls:
          - >-
            Getting <elder> away, still upright. On a failure a traveller is beaten to the ground, and <elder> must be
            carried from now on. | Strength + Athletics
      revelation:
        name: The Hoard
        where: depths
        text: >-
          Prithee's nest is a heap of everything that might be used against <villain>. It has drawn on the walls in
          soot: a black sky, and millions on their faces. Beside that is a loving study of <villain>, showing what <they
          want>: <motive>. Last, crossed out many times, is the one thing that nobody must be allowed to do: <weakness>.
          Prithee is out each dusk, hearing pleas, and the heap can be robbed then.
      cliffhanger: >-
        The light goes. Prithee is home early, and its face fills the entrance. It brings the way out down in a heap,
        all but one small air hole, and lays a finger over that. "Now," it says. "What do we say?"
      escape:
        name: The Magic Word
        where: depths
        text: >-
          There is air for ten minutes. Begging works at once, but Prithee grows, and the clock moves on a step. The
          heap has <guard>'s stolen poles and ropes, for digging out at the back. Prithee also can't resist a long, slow
          plea that never quite gets to the point, and will lean closer and lift its finger.
        rolls:
          - >-
            Spinning out a plea while the others dig. On a failure a "please" slips out, and they escape with a
            thumbprint each, by which Prithee can hear all that they say until dusk. | Presence + Subterfuge
      counterstrike:
        name: Not Us, Them
        where: lodging
        text: >-
          Prithee teaches the Kneelers a new plea: "Let it be the strangers." All the bad luck in the place now follows
          the travellers, and falls on whoever shelters them. <worker> has been promised a week's safety for turning
          them out, and stands in the doorway, unable to say it.
        rolls:
          - >-
            Persuading the households to take turns beside them until dawn. Success shows that people who watch over
            each other can do without a god. On a failure the travellers spend the night on the run, and are worn out. |
            Resolve + Convince
      workings: >-
        <villain are> at work here, in perfect safety. <guard>'s alarm lines have all been cut and coiled, by somebody
        with sooty thumbs. Any attack brings Prithee at once, to spoil it. | The lines can be carried off, thumbprints
        and all, to show whose side the god is on. | Coordination + Subterfuge | The signs cease, and the thumbprints
        wash off.
      means: >-
        Prithee's heap <at depths> has <guard>'s stolen gear, and the soot drawings show, step by step, how to
        <weakness>. The heap must be searched while the god is hearing pleas. | Awareness + Subterfuge
      finale:
        name: The Great Asking
        where: height
        clues:
          - <trader> is selling places for a Great Asking, below <height>.
          - Prithee has been doodling in soot. It shows itself <at height>, holding the sun.
          - Prithee has told everyone that, on the last night, it will hear pleas only from its seat <at height>.
        text: >-
          It is the last dusk, and every thumbprint is fading. The god squats over <height> like a thundercloud, with
          the whole place on its knees below. It has herded the trouble here along with the crowd, and only the marks
          are holding <villain> back. The god lovingly reminds everyone what <villain have> been doing: <method>. "And
          tonight," it says, "there is enough for everybody." <trader> is to lead the crowd three times in a bare
          "Please", which binds the god to nothing. It will gulp on the third. <elder> and the Stiff-Necked stand at
          the back. The <animals> have followed, since nobody has remembered to feed them. At this size, Prithee would
          waste away in an hour unfed. Whatever is left of its hoard is unguarded, ten minutes off <at depths>.
        tactics: >-
          <villain set> to work wherever a mark has gone. Prithee cups a hand between <them> and any attacker, snatches
          any tool that it notices, and has the Kneelers drag down whoever stands. It shuts its eyes to gulp. If losing,
          it offers to spare the children for ever.
        rolls:
          - >-
            Slipping between Prithee's fingers while its eyes are shut, to use the weakness or set it going. On a
            failure it grabs one traveller, and the rest have one more try. | Coordination + Athletics
          - >-
            Passing the new words through the crowd in time for the third asking. On a failure only half change, and the
            choking god must be tempted with one really heartfelt plea. | Ingenuity + Subterfuge
          - >-
            Bringing the crowd to its feet, and keeping it there until Prithee takes the offer and banishes <villain>.
            On a failure <worker> alone stands, and the travellers must bear the trouble with <worker.him> until the
            rest are ashamed. | Resolve + Convince
      resolution: >-
        Prithee fits in a cup again, and is very sorry, and will do it all again if it can. The Kneelers can't look at
        the Stiff-Necked. <guard> wants the cup sealed and buried, and <elder> says that even this must eat. The
        travellers are asked who is to keep it.
      aftermath: >-
        The knee rags are burnt. At supper <child> is told to say "please", and the whole family goes quiet, and passes
        the <food> anyway.
