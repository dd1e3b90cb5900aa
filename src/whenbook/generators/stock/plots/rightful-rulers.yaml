plots:
  - name: The tyrant with a broom
    theme: rightful rulers
    genres: [mystery, hard-boiled]
    villain: [psychic, schemer, invader, not beast, not robot]
    methods: [building, draining, tempting, not controlling]
    clashes: [shadow, throne, memory]
    setting: [not transient, not present, metal, not the brass casters' street, not the oasis inn]
    prefers: [sky, not city, not the summer pasture, not the road station, not the home-front village,
      not the fish-sauce town, not the date-palm town, not the tomb builders' village, not the choir valley,
      not the apple port, not the opal town, not the radar island, not the green wall, not marram sands,
      not the market town, not the fishing town, not the county seat]
    titles: [The Crowned Shadow, Long Live Nobody, A Change for the Better]
    opening: >-
      <worker>, who sweeps the doorsteps for nothing, is the kindest soul <at here>. So it is odd that <worker.his>
      shadow wears a crown, and that people flinch when <worker.he> waves. They can't say why. Stranger still, <sign>.
      <leader> has always been in charge, everyone agrees, and would like you to leave today.
    cause: <villain are> <method>, in order <motive>. That is safe only among people who won't fight.
    truth: >-
      <worker> was a tyrant, who had people blinded for staring, and drilled the rest into an army that once beat
      <villain>. Last year <leader>, sick of the cruelty, let <villain> draw the reign out of people's heads, into
      jars hidden <at depths>. Now the tyrant is happy and good, and the army can't fight. <leader> remembers, and so,
      dimly, do bodies and shadows. Break a jar, and its owner gets everything back.
    twists:
      - text: >-
          <worker> remembers nothing, but can read the truth any day in the flinching. The kindness is a choice, made
          every morning, and it would survive the remembering.
        hint: A passer-by remarks that <worker> does the most favours for exactly those people who flinch the most.
        staging: >-
          <worker> turns to the crowd: "I guessed long ago what I was. I see it in your faces every morning, and I
          choose otherwise." If a traveller speaks up with one kind thing that <worker.he> has done, the next roll gets
          a reroll. Whatever <worker.he> remembers afterwards, <worker.he> goes on choosing.
      - text: >-
          The forgetting was the tyrant's own wish. It was the one kind act of the reign, and
          <leader> swore never to undo it.
        hint: A passer-by once heard <leader> say "I gave you my promise" to <worker>, who was fast asleep.
        staging: >-
          <leader> steps between <worker> and the black jar: "You begged me for this, and I swore." <leader.he> won't
          move unless <worker> releases the promise. Telling the crowd of that wish, or reminding the tyrant, earns a
          reroll.
    deadline: >-
      <villain draw> off all that is left <due>, down to people's names. Then <they take> the place without a blow.
    ways:
      - Join the queue to be made to forget, and look meek until <villain are> within reach. Then <weakness>.
      - >-
        Break <worker>'s jar. The tyrant knows how to beat <villain>, and people still jump at that voice. Then hope
        that a year of kindness counts for something.
      - >-
        Break everybody else's jars. The army will remember how to beat <villain>, and then you must stand between it
        and <worker>.
      - >-
        Break an empty jar, and coach <worker>, who hates shouting, to play the tyrant. If the act holds, <villain>
        won't stay to be beaten twice.
    ties:
      goal: >-
        <worker> has no ambitions and has never been happier. <worker.he> asks whether <pc> would be better off
        forgetting <goal>, and really wants to know.
      bond: >-
        If <pc> will stay out of this, <villain> will take away one painful memory of <friend>. Ask the player
        which it would be, and whether it is worth keeping.
      memory: >-
        <worker> asks for a story from <pc>'s past (<memory>), and then whether <pc> would be the same person
        without it. The answer decides how willing <worker.he> is to remember.
      thread: >-
        Among the tyrant's lost memories is what a passing stranger said about <thread>. <worker> offers to go looking
        for it, whatever else comes back.
    scheme:
      motive: to seize a place that has forgotten how to defend itself
      method: taking away bad memories as a favour
      sign: everybody tells the same three happy stories about the past, word for word
      weakness: turn the shell that drinks memories on its owner
      cause: <villain are> <method>, in order <motive>. Three happy stories fill the gap.
      force: >-
        Four clay porters carry the jars. Their speaker, Lullaby, hushes people before they have said anything.
      way: Join the queue to be made to forget, and look meek until your turn comes. Then <weakness>.
      roll: >-
        Bowing to the shell, and twisting it round at the last moment. <villain blink>, <~ask> what this place is, and
        <~wander> off for good with the porters. On a failure the traveller forgets breakfast, and is sent to the back.
        | Coordination + Subterfuge
      workings: >-
        A clay mouth tells three happy stories over and over, down a pipe that leads to <lodging>. | It can be given a
        fourth, which ends "But is that really how it was?" | Ingenuity + Craft | People begin to disagree about the
        past again, and enjoy it.
      means: >-
        <villain hold> a big shell to each person's ear. A cracked spare lies among the jars, and shows that it drinks
        from whoever its mouth is facing. | Ingenuity + Science
    castings:
      - villain: The Master
        method: out of their past
        weakness: hold to ransom the key
        cause: <villain are> <method>. He wants the ancient armoury that they used to guard.
        force: Alone, with a handcart of jars. He calls <worker> "Your Majesty" under his breath, and smiles.
        way: >-
          Pretend to fall under <villain>'s spell. When he leans close, make a grab, and <weakness>. He can have it back
          if he leaves for good.
        roll: >-
          Meeting his stare, cutting the cord, and tossing the key to <child>, who is gone before he can turn. He gets
          it back at his TARDIS door, and leaves. On a failure he catches the thief's wrist, and twists. | Resolve +
          Subterfuge
        workings: >-
          A spinning disc purrs "You have always been happy" down a bundle of speaking tubes. Beside it is a plan of an
          armoury under <shrine>. | The disc can be stopped, by someone who can look at it and stay cross. | Resolve +
          Technology | People grumble again, in their own voices. The armoury stays shut.
        means: >-
          He leans close to hypnotise, and the key to his TARDIS swings free. <trader> can teach a trick for cutting a
          cord, and <child> knows a hundred hiding places. | Coordination + Subterfuge
      - villain: Cyberman
        method: as a first instalment
        weakness: give them back their feelings
        cause: <villain are> <method>, in order <motive>. The silver studs draw the memories out.
        force: Six, under Cyber-Leader Krell, who asks "Is the pain less?" in place of a greeting.
        workings: >-
          Trays of silver studs stand beside a row of new steel bodies, one in each local's size. | One person's stud
          can be taken out, in an hour, though the lost memories stay lost. Starting on a second brings the Cybermen,
          and the finale. | Coordination + Medicine | The studs drop out, and the empty bodies are beaten into pots.
        way: >-
          Ask <villain> for a stud, to get within reach of their leader. Then <weakness>. The leader wears it for them
          all.
        roll: >-
          Standing meekly until Krell bends to fit a stud, then slapping the wired handful on its chest. All six
          Cybermen remember who they were, cry out, and fall dead. On a failure a steel arm flings the traveller aside.
          | Coordination + Technology
        means: >-
          The Cyber-Leader wears the device on its chest. Spare studs lie among the jars, and a handful, wired together,
          will burst it at a touch. | Ingenuity + Technology
      - villain: Kindly Aunt
        method: draws off bad memories
        weakness: everyone is cured
        cause: <villain are> <method>, in order <motive>. Each home takes a spoonful a night.
        force: Four, under Aunt Camphor, who feels the forehead of anyone who disagrees with her.
        way: >-
          Get everyone washed and smiling. Then face <villain>, and <weakness>. Their talking chart gives the words:
          "The ward is clear."
        roll: >-
          Lining up the crowd for inspection, and telling Aunt Camphor, in a doctor's voice, "The ward is clear." The
          Aunts set down the jars, fold their aprons, and leave for ever. On a failure somebody coughs, and the speaker
          is given a spoonful. | Presence + Convince
        workings: >-
          A vat of syrup simmers beside hundreds of beds, each with straps and a hot brick. | The next dose can
          be watered down to nothing. | Ingenuity + Medicine | The spoons are washed, and the beds are shared
          out, without the straps.
        means: >-
          A talking chart hangs among the jars. Coaxed through all its pages, it gives the words: "The ward is clear."
          | Ingenuity + Technology
    adventure:
      aim: to keep every jar whole until there is nothing left to take
      cast:
        worker: >-
          to be useful to everyone, and to frighten nobody | Born ruler | Convince (Command), Intuition, Craft |
          Compassion
        leader: never to let those days come back, at any price
        guard: >-
          to keep an eye on <worker>, and not to be fond of <worker.him> | Old enforcer | Conflict (Cudgel),
          Subterfuge, Athletics | Duty
        elder: to know how <elder.he> lost an eye
        child: to go on being <worker>'s best friend
      henchman:
        who: guard
        text: >-
          Was the tyrant's enforcer, has been shown the proof by <villain>, and obeys for fear of being exposed. Has
          orders to stun <worker> at any sign of the old self. Changes sides if offered the same second chance that
          <worker> had.
      factions:
        The Contented: Have never been so well governed, and resent questions.
        The Scarred: Have old injuries and empty chairs that nobody can explain, and have begun to compare them.
      clock:
        - >-
          <worker> gives an order in <worker.his> sleep, and six people get out of bed and obey it.
        - >-
          The Scarred work out that one person caused all their hurts, and are promised the name if they come quietly to
          a gathering.
        - >-
          <leader> protests to <villain> at last, and comes back shaking, having been made to forget <leader.his>
          own mother.
      prologue: >-
        <worker> bumps into <elder>, and some <food> is spilt. Without knowing why, <elder> drops to the ground
        and begs for mercy. They stare at each other. Then both laugh, and <worker> helps <elder.him> up. On the
        wall behind them, the shadow has not stooped.
      arrival:
        where: square
        text: >-
          <worker> puts down a broom, carries the travellers' things, finds them somewhere to sleep, and shyly asks
          whether they know anything about shadows. <leader> takes them for <cover>, and offers to pay them to move on.
          <villain are> known here, but only for calling now and then to cure bad dreams. There is a plinth here with
          nothing on it, which everybody walks round with lowered eyes.
      leads:
        - name: The Seat That Doesn't Fit
          where: hall
          pointer: <leader> has ruled for twenty years, people say, yet can't find anything <at hall>.
          text: >-
            The seat of office is worn to someone else's shape. Behind a hanging are a whip, a list of punishments and a
            likeness of <worker>, sneering. Through the wall the travellers overhear <villain> telling <leader> to get
            rid of the strangers, and then going away. Confronted afterwards, <leader> is more frightened than angry:
            "You never saw what it was like. I would do it again."
          clue: If followed, <leader> hurries to <depths>, to check that something there is safe.
          test: Awareness + Subterfuge
        - name: Old Wounds
          where: lodging
          pointer: <elder> is collecting people who have scars that they can't account for.
          text: >-
            <elder> has gathered nineteen people. Examined, the injuries prove to be punishments, and the newest is
            about a year old. Their bodies remember: a certain footstep makes them all stand up. The step is heard
            now, and <worker> comes by with a gift of <food>. <elder> is very close to understanding.
          clue: All nineteen dream that something of theirs is on a shelf <at depths>.
          test: Ingenuity + Medicine
        - name: The Victory That Nobody Won
          where: shrine
          pointer: <child> has found a picture <at shrine>, of a battle that nobody has heard of.
          text: >-
            Under a coat of whitewash, ranks of <locals> are routing <villain> with nets and sledgehammers. Everyone in
            it can be recognised but the crowned commander, whose face has been chipped off. <worker> comes by to sweep,
            and <worker.his> shadow fits the figure exactly. A last panel shows the weapons being stored in the hollow
            plinth <at square>, where they still are.
          clue: Whoever brought the whitewash left a trail of drips, which leads to <depths>.
          test: Awareness + Survival
      herring:
        clue: <trader> has a crown hidden under the bed.
        truth: <trader.he> found it on a rubbish heap a year ago, and tries it on sometimes.
      shortcuts:
        - >-
          Telling <worker> the truth. <worker.he> does not deny it, but being told is not remembering. <worker.he> will
          help to look for the lost memories, which makes <guard> follow with a cudgel: play the fire.
        - >-
          Telling everyone. They remember twenty good years under <leader>, and laugh. Only the Scarred listen, and
          their help earns a reroll in the finale.
        - >-
          Breaking or stealing jars, or forcing the black jar's cage. At the first noise <villain arrive>, and <~hurry>
          the rest to <square>, to finish the job today. Play the finale now, with a reroll for the help of whoever has
          remembered.
      trouble:
        name: The Old Voice
        where: workshop
        text: >-
          A fire breaks out, trapping <child>, and everyone panics. <worker> roars an order in the tyrant's voice, and
          they form a chain, weeping with terror. While the travellers go in for <child>, <guard> takes out a cudgel and
          moves up behind <worker>.
        rolls:
          - >-
            Bringing <child> out of the fire. On a failure both get out, but the rescuer is burnt. | Strength +
            Athletics
          - >-
            Stopping the cudgel. On a failure <worker> is stunned and locked up <at store>, until someone picks
            the lock or <child> steals the key. | Awareness + Conflict
      revelation:
        name: Twenty Years in Jars
        where: depths
        text: >-
          Hundreds of half-full jars stand here, beside a heap of empties. Each holds one person's memories, which can
          be watched through the glass like somebody else's dream. The tyrant's jar is black, and locked in a stout
          cage. It shows constant fear, the putting out of <elder>'s eye, and the army's nets and sledgehammers being
          stored in the plinth <at square>. It also shows what the tyrant meant to try if <villain> ever came back:
          <weakness>.
      cliffhanger: >-
        <villain stand> in the doorway, with <guard>, and <~set> down one empty jar for each traveller. "You have seen
        something upsetting. Let that be put right."
      escape:
        name: What Did We Come In For?
        where: depths
        text: >-
          <guard> bars the way while the travellers are treated, one at a time. But <villain> can't risk a breakage, and
          will back away from anyone who threatens a shelf. <guard>'s own jar is within reach, and <guard.he> would do
          anything to keep it whole. <worker> is coming down with a <lamp>, to be helpful, and will hold the door for
          anybody. Once they are out, <villain stay> to guard the jars.
        rolls:
          - >-
            Getting out with their wits. On a failure one traveller loses the past day, until a friend snatches that jar
            and breaks it. | Resolve + Subterfuge
      counterstrike:
        name: An Anonymous Gift
        where: lodging
        text: >-
          <villain want> the tyrant out of the travellers' reach, and <~leave> a chip of the picture from <shrine> at
          <elder>'s door. It is the commander's face. The Scarred understand at last, and pile brushwood against
          <worker>'s room. <guard> has orders to carry <worker> off in the confusion, and must choose. Most people think
          that the Scarred are raving.
        rolls:
          - >-
            Holding back the Scarred. On a failure the room burns, and they will be in the front row at the finale.
            | Presence + Convince
          - >-
            Winning <guard> over. On a failure <worker> gets away with <child>'s help, but is hurt and doubts
            everyone. | Presence + Intuition
      finale:
        name: A Clean Sweep
        where: square
        clues:
          - A handcart stands ready to take the jars to <square>, to be filled to the brim.
          - Challenged, <guard> mutters that after the gathering <at square> nobody will be sorry for anything.
          - <leader> has been told to call everyone to <square>, for a treat.
        text: >-
          Everyone is queueing for a promised treat. <villain have> set out the jars on trestles, to be filled to the
          brim, with a few empties beneath. One good shove would tip the lot, except the black jar, which has been
          uncaged for filling, and stands apart under a cloth. The old nets and sledgehammers lie forgotten in the
          hollow plinth. <leader> keeps order out of fear, and will help anyone who has a plan. <elder> is first in
          line. <worker> has peeped under the cloth while sweeping. <worker.he> holds <child>'s hand, and asks the
          travellers, "If that gets broken, will you stop me afterwards?"
        tactics: >-
          <villain remind> everyone how little they have suffered lately, and <~avoid> a fight so near the jars. If
          threatened, <they tell> <guard> to drag <worker> away, and <guard.he> obeys unless won over. After three
          failed rolls the jars are full.
        rolls:
          - >-
            Shuffling meekly to the head of the queue, and there using <villain>'s weakness. <they flee> for good, with
            every jar unbroken. On a failure the traveller forgets breakfast, and is sent to the back. | Presence +
            Subterfuge
          - >-
            Breaking the black jar, and reminding the tyrant of one kind year. At a word the queue arms itself, forms
            ranks, and routs <villain> for good. Then the tyrant looks about for the broom. On a failure old habit wins
            for a moment, and the speaker is seized, until <child> tugs the tyrant's sleeve. | Resolve + Convince
          - >-
            Tipping the trestles, and shouting down the roar that follows. The old army takes up its hammers, routs
            <villain> for good, and agrees that <worker> shall have a hearing. On a failure it goes for <worker> first,
            and whoever stands in the way is hurt. | Presence + Convince
          - >-
            Palming the black jar, smashing a sooted empty, and prompting <worker> in a whisper. One roar snaps the
            queue to attention, and <villain leave> for good. On a failure <worker> says "please", and it must be passed
            off as sarcasm. | Presence + Subterfuge
      resolution: >-
        <elder> knows enough by now to want the tyrant tried. <child> says that the tyrant is gone, and that this is
        somebody else. <leader> governed well, and sold them all to do it. Should the unbroken jars be handed back, who
        should be punished, and who should rule? The travellers are asked.
      aftermath: >-
        Someone is sweeping <square> as the travellers leave. People go by, and one or two say good morning. The
        shadow on the wall is holding a broom.
  - name: The previous management
    theme: rightful rulers
    genres: [comedy, science fiction]
    villain: [time-traveller, not beast, not warrior, not lawkeeper]
    methods: [meddling, building, draining, confining, not controlling]
    setting: [not transient, not city, not present, writing, metal, not the oasis inn]
    prefers: [not moving, not the summer pasture, not the tomb builders' village, not the red sea port,
      not the date-palm town, not the fish-sauce town, not the home-front village, not the sound-effects satellite,
      not the hospital station, not the comet riders, not the glass reef, not the canal diggers, not the robots' town,
      not the lost property office, not the first harbour, not the last lit town, not the choir valley,
      not the apple port, not the opal town, not the radar island, not the green wall, not the deep farm,
      not marram sands, not the market town, not the fishing town, not the county seat]
    titles: [Order of Precedence, In My Day, The Old Guard]
    opening: >-
      Ten days ago the late <leader.bare>, Asa the Stickler, walked in and took back the job. Three earlier ones have
      followed. Each outranks the last, and abolishes everything done since. The latest, Dag the Miser, has banned
      <lamp.s>, and blames modern manners for the fact that <sign>. <leader> now fetches the <food>, and asks how far
      back you think this can go.
    cause: <villain are> <method>, in order <motive>. To finish undisturbed, <they need> to own the place lawfully.
    truth: >-
      The first ruler here, the Founder, agreed to sell the place, but died in a fire before signing. So <villain are>
      fetching the Founder's seven late successors from the brink of death, ever faster, by time door. All seven must
      witness the sale, and none wants to go back and die. The Founder comes last.
    twists:
      - text: >-
          The Founder's neighbours set the fire, to stop the sale. On learning that, he will rush it through out of
          spite, unless somebody apologises.
        hint: The gossip is that the old rulers go quiet when a flame is lit, and won't drink to the Founder.
        staging: >-
          The Founder stumbles out of the smoke, shouting, "Who barred my door?" The Stickler stands and tells it: the
          neighbours did, to save their homes, and every ruler knew. Furious, he hurries the vouching along, so that two
          failed rolls will finish it instead of four, and he is deaf to every plea. A public apology from <leader>
          undoes both. But <leader> must be talked into it (Presence + Convince), for it means admitting that the place
          was saved by a murder.
      - text: >-
          The Founder is selling to save a sick baby daughter. But she lived, and is the seventh ruler, aged ninety. She
          could stop the sale, if she were speaking to him.
        hint: Somebody uses the local saying "as tough as the Founder's baby", who was given up for dead and lived.
        staging: >-
          The Founder asks how soon the sick baby can have her share of the years. That baby is the Heir, who has hated
          him all her life for the sale, and turns her back. This opens a new way out: persuade her to tell him who she
          is (Presence + Intuition). He sees that she needs no more years, and refuses to sign. On a failure she tells
          him only what she thinks of him.
    deadline: >-
      The Founder arrives <due>, outranks everybody, and signs <here> over to <villain> in return for a longer
      life.
    ways:
      - >-
        Pose as someone who owned the place before the Founder, and offer it cheaper. When <villain come> to
        bargain, <weakness>.
      - >-
        Persuade Asa, who left something kind unsaid, to go back and face the end. Nobody can be fetched twice, so the
        sale will be a witness short.
      - >-
        Once all seven are here, get them to decree that the dead may not sell. What seven agree on, even the Founder
        can't abolish, but they have yet to agree on lunch.
      - Make the Founder too proud of the place to sell it, though that means going back to the fire.
    ties:
      goal: >-
        <pc> mentions <goal>, and today's ruler bans it. An appeal goes to all the old rulers, who have each
        left something unfinished, and will listen hard to why it matters.
      bond: >-
        The time door can show any day, even one that it can't reach. <villain offer> <pc> a day with <friend> to
        watch again, in return for staying out of this. Ask the player which day it would be.
      memory: >-
        An old ruler asks what makes a life enough. <pc> has a story to offer (<memory>), and if it is told
        honestly, that ruler will be the first who is ready to go back.
      thread: >-
        The time door can show a moment of any day. The flash will bring <villain> at once, but a traveller could snatch
        one glimpse of the truth about <thread>.
    scheme:
      motive: to turn a whole people out of their homes and build on the site
      method: reviving a sale that was agreed centuries ago
      sign: pegs and string keep appearing, marking out new buildings straight through the old ones
      weakness: report the unlicensed time door to the galactic police
      setting: [sky, not the first harbour, not the castaways' town, not the last lit town, not the trading town]
      cause: <villain are> <method>, in order <motive>. Force would bring down the galactic police.
      force: >-
        Two walking tripods carry the time door. One, called Conveyance, does the talking, and ends each remark
        with "subject to contract".
      way: >-
        Keep the old rulers arguing over precedence, and use the delay to <weakness>. Then stay alive until the arrest
        is made.
      roll: >-
        Setting off the beacon, and then asking which ruler should sit nearest the Founder. The row lasts five minutes,
        until a police ship drops out of the sky and takes <villain> away. On a failure a tripod stamps on the beacon,
        which needs mending. | Presence + Convince
      workings: >-
        A model shows the place rebuilt for its new owners, with no door that a local could use. | Shown
        round, it shocks even the Good Old Days into asking questions. | Presence + Convince | The pegs are
        pulled up, and the string lasts for years.
      means: >-
        A plate on one of the tripods shows that the door's licence has run out, and gives a signal for complaints. A
        beacon can be made <at workshop>, but must be set off beside <villain>, and the police take five minutes
        to come and make the arrest. | Ingenuity + Technology
    castings:
      - villain: Ice Warrior
        method: pressing an ancient claim
        weakness: save the life of one
        setting: [sky]
        cause: <villain are> <method>, in order <motive>. The posts mark what they mean to buy.
        force: >-
          Four, under Lord Izdaal, who bows to each ruler in strict order of date. The one who fetches the Founder
          collapses just inside the door, where the rest can't face the heat. His armour will keep him alive until the
          vouching ends.
        way: >-
          <villain> must go into the fatal fire to fetch the Founder, and can't bear heat. Follow them in, and
          <weakness>. Ask them to drop their claim.
        roll: >-
          Going through the door in wet blankets, and roping the warrior who has collapsed in the fire. He is hauled out
          alive. Asked for the favour, Lord Izdaal breaks the bill in two, and marches home. On a failure the heat
          drives the rescuer back, burnt. | Strength + Athletics
        workings: >-
          A cold engine is casting boundary posts. A model beside it shows the whole place under a glacier. |
          One post can be shown to stand outside the claim, and honour demands a new survey. | Awareness +
          Knowledge | The posts are pulled up, and keep food fresh for generations.
        means: >-
          The warrior who goes into the fire will push the Founder out, and then collapse. It will take wet
          blankets, and a rope and pulley from <store>, to shift him. | Ingenuity + Craft
      - villain: Slitheen
        method: buying the freehold
        weakness: a better deal
        setting: [sky]
        cause: <villain are> <method>, in order <motive>. Disguised in stolen skins, they are sampling the goods.
        force: >-
          Three, under Aunt Morva Fel Fotch, who licks things while pricing them. The youngest cousin is Dree.
        workings: >-
          Bitten pieces of every building are graded by how well they burn. Three spare skins hang on a peg. |
          The samples can be soaked, so that the family falls out over the price. | Ingenuity + Subterfuge | The
          bitten corners are patched, and pointed out to visitors.
        way: Tell <villain> of a far richer site, with room for only one buyer. Then <weakness>.
        roll: >-
          Letting Dree lick the lump of fuel, and promising her a whole moon of it, all to herself. She bolts for the
          family ship with the bill, and the others chase her off the planet. On a failure Aunt Morva swallows the
          sample. | Presence + Convince
        means: >-
          The youngest cousin does all the tasting, and is getting only a twentieth share. A lump of fuel from
          <ship>, passed off as a sample, would make her mouth water. | Ingenuity + Subterfuge
      - villain: Tallyman
        method: lacks only a thumbprint
        weakness: count aloud
        cause: <villain are> <method>, in order <motive>. The notches show what each household will owe.
        force: Five, under Senior Teller Grice, who counts his words on his fingers and announces the total.
        way: >-
          The Founder lied to <villain> about the size of the place, so their sums are wrong. Before the sale is sealed,
          <weakness>. That includes the Founder's promise.
        roll: >-
          Having Grice reckon the rent aloud, and then reading out the true size of the place. His total is double. The
          bill crumbles, and the Tallymen file away, counting their steps. On a failure he queries the record, and fines
          the reader. | Ingenuity + Knowledge
        setting: [not the trading town]
        workings: >-
          A grey counting frame as long as a wall is adding up the rent, and cutting each notch by itself. | The frame
          can be jammed, so that it has to start again from one. | Coordination + Subterfuge | The notches close up, and
          leave the doorposts smooth.
        means: >-
          The rent is reckoned by the pace, and the Founder claimed twice as many as there are. The oldest of <records>
          give the true size, and so the true total. | Ingenuity + Knowledge
      - villain: The Cabinet
        method: full set of dead rulers
        weakness: prizes most is a fake
        cause: >-
          <villain are> <method>, in order <motive>. It has begun on the labels, but never steals, and prizes its
          golden bill of sale above everything.
        force: Alone, and twice the height of a door. It opens an empty drawer at anyone whom it admires.
        way: >-
          The bill is only gilded lead. To reach it, give yourself to <villain> as an exhibit. Then <weakness>.
        roll: >-
          Climbing into the bill's drawer as a gift, and scraping one corner down to the lead before the drawer shuts.
          The Cabinet splits from top to bottom, spills the traveller out, and limps away through time. On a failure
          that traveller is shut in until the Cabinet is beaten, and another must volunteer. | Coordination + Subterfuge
        workings: >-
          A row of glass cases waits, one for each ruler, beside a folded dome big enough for everyone else. | The
          old rulers can be brought to see their cases, which cools their loyalty. | Presence + Convince | The
          labels peel off, and the cases are used for seedlings.
        means: >-
          <scholar> has the oldest of <records>, and has never dared to read them. In them the Founder boasts of melting
          down the Cabinet's golden bill, and handing back one of gilded lead. The Cabinet keeps it in a deep
          drawer, which it unlocks only for a signing or a new exhibit. | Ingenuity + Knowledge
    adventure:
      aim: to get back to the one ruler who will say yes
      cast:
        leader: to be thought good enough by the ruler who raised <leader.him>
        scholar: >-
          to hear history from the people who made it | Starstruck historian | Knowledge (History), Convince,
          Intuition | Curiosity
        guard: to be told, finally, whose orders count
        healer: to do something for patients who are all an hour from death
        child: not to be abolished
      henchman:
        who: scholar
        text: >-
          Tells <villain> where and when each ruler died, for the joy of meeting them. Knows the Founder only
          from legend, as the wisest of all, and changes sides on hearing what the Founder was really like.
      extras:
        The Founder: >-
          He was born plain Weasel, and is a small, singed, charming rogue who winks when he lies. Wants not to go back
          to the fire, and secretly fears that nothing came of the place. | Old rogue | Convince (Bargaining),
          Subterfuge, Survival | Pride
        The Stickler: >-
          Her name is Asa. She raised <leader>, corrects people's posture, and is dying of a fever. The likeliest to go
          back, once something kind has been said. The same figures serve for the others, who arrive in this order: Bram
          the Builder (he, a falling wall), Cora the Spendthrift (she, a fishbone), Dag the Miser (he, drowned after a
          coin), Egil, called Old Thunder (he, rage), Finn the Lawgiver (he, old age) and Gerda the Heir (she, old age).
          | Old ruler | Convince (Command), Knowledge (Law), Intuition | Duty
      factions:
        The Good Old Days: Cheer each arrival, and are starting to miss a few small comforts.
        The Deposed: The ex-rulers, who share one bench, criticise everything, and plot against each other.
      clock:
        - Old Thunder arrives, revives a feud with <rivals>, and calls up everyone over ten.
        - The Lawgiver arrives, and rules that nobody born since can own anything, since they don't exist yet.
        - The Founder's Heir arrives, and abolishes every home built since her day.
      prologue: >-
        <leader> comes in to start the day, and finds someone in the chair. "You've moved my things," says the
        someone. <leader> drops a cup. "But I was with you when you died." "Yes, you were fidgeting. Stand up
        straight."
      arrival:
        where: hall
        text: >-
          Four rulers are shouting at once: Asa the Stickler, who raised <leader>; Bram the Builder; Cora the
          Spendthrift; and Dag the Miser, who is in charge today. <guard> takes the travellers for <cover>, and arrests
          them under a new ban on visitors. Then the lock-up is abolished, and they are let go. <child> asks them
          whether children can be abolished, and each ruler privately offers them a post.
      leads:
        - name: An Hour to Live
          where: lodging
          pointer: <healer> has examined the old rulers, and has been very quiet since.
          text: >-
            One old ruler has a fever, one a fishbone, and one is soaking wet and never dries. Each is held at the edge
            of death by a collar, which draws on a time door. Only the wearer can take it off, which means going back
            for good. They all believe that they are to be kept alive. The Stickler admits to being afraid, and to
            having meant to say something kind to <leader>, last time, and not managing it.
          clue: Each old ruler remembers a bright door, and then being <at shrine>.
          test: Ingenuity + Medicine
        - name: The Ceremony of Vouching
          where: square
          pointer: The old rulers vouch for one another in public every day, and the ceremony is about to start.
          text: >-
            Each ruler in turn points at the one before and says, "That is who I had it from." Without that unbroken
            chain nobody would obey. <scholar> runs the ceremony, and loves explaining the law, such as that a decree
            binds for ever if seven rulers agree to it. Those who have come so far can't agree on lunch. Robes are
            already laid out for the rest.
          clue: Flattered, <scholar> admits to meeting each new arrival <at shrine>.
          test: Presence + Convince
        - name: The Founder's Bundle
          where: store
          pointer: The latest ruler is having everything counted, and something very old has turned up.
          text: >-
            A scorched bag holds what the Founder had packed on the last day: clothes for a long journey, and a copy of
            a bill of sale, on alien metal. Warmed, it speaks its terms: the whole place, for three hundred more years
            of life. It lacks only a thumbprint, which all seven successors must witness, "the witnesses then to be put
            back and left to die". The counters are working their way along the shelf, and anyone found touching things
            is to be fined an ear.
          clue: The bill gives an address for the buyer, at what is now <shrine>.
          test: Awareness + Knowledge
          rolls:
            - >-
              Getting out past the counters. Failure means an hour in <guard>'s charge, until ear-fines are
              abolished. | Coordination + Subterfuge
      herring:
        clue: <elder> claims to be a former ruler too, and has joined the bench.
        truth: <elder.he> noticed that they get fed first.
      shortcuts:
        - >-
          Asking the Stickler to go back now. The Stickler won't die again with things unsaid to <leader>, and can't
          yet say them. Bringing the two together earns a reroll for that way out, and takes long enough to move the
          clock on a step. No other ruler will hear of going first.
        - >-
          Breaking a collar, or the door. A cracked collar lets its wearer's death run slowly, and <villain have>
          spares: play the falling wall now, with the travellers to blame. The door is made of light, and blows pass
          through it. Watching it gives the revelation.
        - >-
          Telling everyone about the sale. <locals> are horrified, and the Good Old Days stop cheering. But they are
          law-abiding, and the oldest ruler's word is law. The old rulers only mutter, until they hear the bill's last
          clause. The public's anger gives a reroll on any appeal to them in the finale.
        - >-
          Calling on <villain>, who can be found each evening <at edge>, measuring up. The travellers get a hearing, and
          one answer: the sale is lawful, and any objection can be made at the last vouching.
      trouble:
        name: The War of the Bench
        where: workshop
        text: >-
          The Builder and the Spendthrift each stage a coup, and meet here with a dozen followers apiece. In the
          scuffle a collar is cracked. The Builder's last hour starts to run, and brings its surroundings with it: a
          falling wall, now coming slowly down on everybody. From the far side of it, <villain toss> the Builder a spare
          collar, saying, "That one is needed. Keep the rest." <they are> gone before anyone can get round.
        rolls:
          - >-
            Getting two dozen brawlers out from under the wall. On a failure <guard> is pinned, and limps from now
            on. | Strength + Athletics
      revelation:
        name: The Bright Door
        where: shrine
        text: >-
          A door of light stands open on a row of last hours, going back and back. At the far end, still out of reach
          but within earshot, a shifty figure is packing a bag in a room that has begun to smoke. This is the Founder,
          who is trapped but sure of rescue, and loves to gossip about the buyer. Nothing can reach him until the door
          does, and he will hear no plea until he is out. He chuckles that the sale needs all seven witnesses, and that
          they will be sent back to die straight afterwards. Without meaning to, he gives away how to beat <villain>:
          <weakness>.
      cliffhanger: >-
        <villain arrive> with the Miser and <guard>, and <~point> out that trespass used to be a capital crime. The
        travellers are marched to the door, to be thrown into the water in which the Miser drowned.
      escape:
        name: Appeal to a Higher Authority
        where: shrine
        text: >-
          The water is rising in the doorway, and <guard> is very sorry about this. A word from any earlier ruler
          would be excuse enough to stop, and the Founder is within shouting distance, and loves flattery. The
          condemned have the right to a last speech, of any length. A traveller who is seen to drop a coin will have
          the Miser's whole attention. Nobody may be sentenced twice, so afterwards they can go where they like.
        rolls:
          - >-
            Getting the sentence stopped. On a failure one traveller goes in, and is hauled out half drowned and
            without a belonging. | Ingenuity + Convince
      counterstrike:
        name: The Price of a Vote
        where: hall
        text: >-
          <villain call> the old rulers together, and <~offer> each ten more years of life, payable after the sale. It
          is a lie, but all except the Stickler are tempted. <scholar> is then asked to confirm a legend that strangers
          like the travellers started the Founder's fire, and knows that there is no evidence for it. If <scholar.he>
          confirms it, the travellers are outlawed, and <child> has to smuggle them into the last vouching.
        rolls:
          - >-
            Shaming <scholar> into telling the truth. On a failure the travellers must come to the finale in
            disguise. | Ingenuity + Knowledge
          - >-
            Getting out ahead of <guard>'s people. Failure costs a night in the lock-up, which has been reinstated.
            | Coordination + Athletics
      finale:
        name: The Full Council
        where: square
        clues:
          - The Founder mentions that the sale is to be sealed before witnesses, <at square>.
          - The brawlers say that it began over the seats which <scholar> is setting out <at square>, for a great day.
          - A note beside the door says that it is to be moved to <square> for the Founder.
        text: >-
          The time door has been moved here, and the last of the seven rulers hurried through. They sit in a row, and
          watch <villain> fetch the Founder out of the fire. Each must vouch for the one before, back to him. After four
          failed rolls they have finished, and he takes office and sells. Until then the Founder has no power, and
          wanders about with <scholar> and <child> in tow. <leader> is handing round the <food>. The seven will turn
          against the sale only on hearing that it sends them back to die anyway, as the bill itself says if warmed.
          With nothing left to lose, each still has a price. The Builder wants a monument, the Spendthrift a feast, and
          the Miser a coin. Old Thunder must be dared, the Lawgiver must do the wording, and the Heir must be asked
          first. The Stickler will do it for <leader>.
        tactics: >-
          <villain stand> by with the bill of sale, and <~hurry> the speeches along. If threatened, <they have> the Heir
          order <guard> to make an arrest, which the Stickler can delay with a point of order. When losing, <they
          double> the Founder's price, and <~promise> the others ten years each, though not in writing.
        rolls:
          - >-
            Claiming an older title and naming a lower price, so that <villain come> close to haggle, and then using
            <their> weakness. <they flee> without the bill. On a failure the claimant is asked for papers, and laughed
            at. | Presence + Subterfuge
          - >-
            Helping the Stickler to make her peace with <leader>, and take off her collar. She fades. The sale is a
            witness short for ever, and <villain go> off with a worthless bill. On a failure her nerve goes, and she
            finds fault with the <food>. | Presence + Intuition
          - >-
            Telling the seven of the last clause, meeting each one's price, and calling the vote. Seven hands go up, the
            dead may not sell, and <villain go> off with a worthless bill. On a failure the Miser holds out for a second
            coin, and the rest raise their prices too. | Presence + Convince
          - >-
            Showing the Founder what came of it all: homes that have lasted, children at play, and seven rulers who each
            loved the place. He puts his thumb in his pocket, and <villain go> off with a worthless bill. On a failure
            he asks what good that is to a dead man. | Presence + Convince
      resolution: >-
        The sale is off. The door is fading for good, and the collars with it, so the Founder and the rest must go back
        to their last hours. <healer> could cure the Spendthrift, or the Stickler if still here. Either would then reign
        five years longer, and some of today's couples would never have met. <leader> looks at the travellers.
      aftermath: >-
        <leader> finds that a memory has changed. At the very end, the Stickler now opens one eye and says,
        "You'll do."
  - name: The two pretenders
    weight: 0.4
    theme: rightful rulers
    genres: [romance, war]
    villain: [schemer, invader, ancient, not beast]
    methods: [draining, poisoning, building, not controlling, not confining]
    clashes: [birthmark, throne, heir]
    setting: [sky, not transient, not machines, metal, not the brass casters' street]
    prefers: [not the canal ward, not the theatre quarter, not the grain port, not the booksellers' street,
      not the glass island, not the summer pasture, not the tomb builders' village, not the road station,
      not the oasis inn, not the fish-sauce town, not the first harbour, not the castaways' town]
    titles: [The Hollow Chair, After Me, My Dearest Enemy]
    opening: >-
      There is panic here, because <sign>. Now a crystal chair has risen from below <at square>, and word is that its
      true heir can save everyone. <maker> and <performer> both claim it. Neither ever cared for power before, yet they
      call each other frauds, and their followers are arming. That night you see the two of them in a doorway, holding
      hands and crying.
    cause: >-
      <villain are> <method>, in order <motive>. The work is short of power, so <they are> passing off its side
      effects as omens of doom.
    truth: >-
      The chair is a store of power, built by settlers from the stars to warm a hundred people. One or two of their
      heirs, sitting willingly, would burn, and send the power down a cable to <villain>. From behind a curtain, as an
      oracle, <they have> told <maker> and <performer> that one of them must burn or everyone will die. It is a lie. But
      the pair are secretly in love, and each is fighting for the chair to save the other.
    twists:
      - text: >-
          There is a third heir. <elder> has seen the chair glow for <child>, and is keeping it quiet. If the lovers
          simply run away, <villain> will start looking.
        hint: The gossip is that <elder> has forbidden <child> to go near the chair, and won't say why.
        staging: >-
          <child> is pushed against the chair in the crush, and it blazes. The oracle calls softly that a child could
          save both lovers, and <child> starts to climb up. If no traveller catches <child.him>, <elder> does, and is
          hurt. The lovers stop fighting at once, which gives a reroll on anything that is asked of them.
      - text: >-
          After so many centuries, everybody here is an heir. <villain> simply picked two people who could be relied on
          to volunteer.
        hint: A sentry from the chair boasts that it glowed when he leant on it. His friend says the same.
        staging: >-
          The crowd is shoved against the chair, and it blazes for each of them, just as it does for the claimants.
          The oracle asks who would burn to save a friend, and a dozen step forward. Any traveller can shout them
          back. After that nobody has a special claim to fight for, so any roll to win over the crowd or the lovers
          gets a reroll.
    deadline: The two sides fight it out <due>. The winner sits and burns, and <villain collect> the power.
    ways:
      - Fake the burning, with a flash and a heap of ash, to bring <villain> into the open. Then <weakness>.
      - >-
        Seat both lovers, with both their armies holding on, and the power is spent harmlessly. If too few hold on, they
        are scorched.
      - >-
        Tear down the oracle's curtain before both camps, and prove the doom a sham. Nobody will burn, and two armies
        will turn on <villain>.
      - >-
        <elder>'s cradle song can shut the chair down for ever. The lovers must sing it before their armies stop them.
    ties:
      goal: >-
        <performer> asks <pc> for help in winning, and admits what winning means. Is there nobody for whom <pc>
        would give up everything, even <goal>?
      bond: >-
        <maker> asks whether <pc> would rather die for <friend> or be the one left behind, and which of those is
        really the generous choice.
      memory: >-
        Each claimant asks <pc> in secret for a story (<memory>), to be told to the other afterwards as a
        comfort. Neither knows that the other has asked, unless <pc> tells.
      thread: >-
        The chair has been listening under the ground for centuries. It will whisper the answer to one question about
        <thread>.
    scheme:
      motive: to refuel a warship that has been stranded for years
      method: faking a blight to frighten people into a sacrifice
      sign: a ring of dead grey ground is closing in on them from every side
      weakness: cross the strands of the collecting cable, so that it drains the warship instead
      cause: <villain are> <method>, in order <motive>.
      force: >-
        Two iron crabs guard the cable. A whispering lantern, Oracle, carries messages, and sighs before each
        piece of bad news.
      way: >-
        While <villain watch> the lovers fight, get behind the chair and <weakness>. Then offer a lift home, on
        terms.
      roll: >-
        Crawling past the iron crabs, and swapping the two strands. Far off, the warship goes dark. <villain hand> over
        all weapons, in return for a lift home. On a failure a wrong strand throws the traveller across the ground. |
        Coordination + Technology
      workings: >-
        A crawling machine sprays the ground with grey dye. Underneath, everything is perfectly healthy. | A
        patch can be washed clean, where both sides will see it. | Ingenuity + Science | The next rain takes
        the blight away.
      means: >-
        The cable has seven strands, and only two may be touched. The chair knows which, and will whisper it to
        anyone who can follow the explanation. | Ingenuity + Technology
    castings:
      - villain: Morax monarch
        method: can't yet fight
        weakness: bake their muddy bodies
        cause: <villain are> <method>, in order <motive>. So far the figures are only statues.
        force: >-
          Three that can move, under Queen Ulgrath, who drips, and pats her face back into shape between
          sentences.
        way: >-
          Ring <villain>'s curtain with unlit braziers, as if for the crowning. Light them all at once, and
          <weakness>.
        roll: >-
          Having both armies set their braziers round the booth, and light them on one shout. The curtain burns away
          from three clay statues, and the mud army slumps. On a failure one side lights up late, and a muddy arm knocks
          the traveller flat. | Presence + Convince
        workings: >-
          Mud is heaving itself into a mould, one soldier at a time. They are hollow, and a finger goes straight
          through. | One can be carried back whole, to show how little there is to fear. | Strength + Athletics
          | The army slumps in the next rain, and does the soil good.
        means: >-
          Most homes have a brazier and some fuel. The Hammers and the Ribbons will each bring more than the other, if
          told that it honours their claimant. | Presence + Convince
      - villain: The Racnoss Empress
        method: dangling a false star
        weakness: passage to an empty world
        cause: <villain are> <method>, in order <motive>. The star is only web.
        force: Alone, and huge, but she folds up small to hide. She breaks off to count her eggs.
        way: >-
          <villain need> a volcano's heat for her eggs. Go behind the curtain, risk being eaten, and <weakness> that has
          plenty.
        roll: >-
          Stepping into the booth, and holding out a stone from the empty world, still hot. She lays an egg against it,
          and it stirs. She drops the cable, and carries her clutch aboard <ship>. On a failure she webs the speaker to
          the booth, for later. | Presence + Convince
        workings: >-
          A thread runs up to the star from a winch, which lets it down a little each night. Beside it lies one egg,
          dead of cold. She carries the rest with her. | The star can be wound back up, in front of everybody. |
          Strength + Athletics | The star drifts down. It keeps everyone in thread for years.
        means: >-
          The charts aboard <ship> show an empty world of volcanoes, where the eggs would hatch by themselves. She will
          want to feel a stone from it, which means one quick trip. | Ingenuity + Transport
      - villain: Drowned Chorister
        method: the same nightmare
        weakness: sing badly enough
        cause: <villain are> <method>, in order <motive>. At present they can barely wet a pillow.
        force: >-
          Five, in dripping robes. Cantor Merrow gives the note before every sentence, and the others join in.
        setting: [water]
        way: >-
          <villain> must sing to draw the power down the cable, and will tune up first. At the first note, <weakness>.
        roll: >-
          Starting both marching songs at once, as the Choristers tune up. Their chord shatters, and they run away into
          the ground as plain water. On a failure the armies fall into step with the Choristers, and the chair begins to
          glow. | Presence + Craft
        workings: >-
          A huge shell stands in a pool, breathing a song and a fine spray towards the sleepers. | It can be
          taught a different dream, by someone who can stay awake beside it. | Resolve + Craft | Everyone sleeps
          late, and wakes with dry hair.
        means: >-
          The Hammers and the Ribbons each have a dreadful marching song. They need only be persuaded to sing both
          at once, on a signal. | Presence + Convince
      - villain: The Regent
        method: foretelling doom in a different face
        weakness: swearing by her own name
        cause: <villain are> <method>, in order <motive>.
        force: Alone, in the robes of today's prophet. She thanks people for their questions.
        way: >-
          <villain> can't help correcting people. Read out a vow that no heir will burn, with her name said wrongly, and
          so <weakness>.
        roll: >-
          Declaiming, "I, Is-mean Oatmeal, swear that no heir shall burn", until she sweeps out of the booth and says it
          all properly. Bound by her own name, she leaves in a fury. On a failure she bites her tongue, and has the
          speaker pelted. | Presence + Subterfuge
        workings: >-
          Nine prophets' costumes hang in a row, all the same size, beside the drawings for a slim weapon that lacks
          only power. | Paraded in public, the costumes would show up the prophets as one fraud. | Presence + Convince |
          The costumes go to <performer>, who gets a comedy out of them.
        means: >-
          Her name, Ysmene Oriel, is engraved on the end of the cable. The sentries have noticed that all the prophets
          share one habit. If anybody garbles a name, they snap back the whole sentence correctly, before they can stop
          themselves. | Presence + Subterfuge
    adventure:
      aim: to get an heir into the chair, alone and willing
      cast:
        maker: >-
          to win, even if it means being hated by <performer> | Desperate claimant | Craft, Athletics, Convince | Love
        performer: to win, and to leave <maker> something to remember
        guard: >-
          to serve a real monarch, and fight one real battle | Would-be champion | Conflict (Drill), Athletics,
          Convince | Glory
        elder: not to outlive either of those two young fools
        child: to stop carrying messages that make people cry
        leader: to be remembered as being in charge
      henchman:
        who: guard
        text: >-
          Arms both sides with <villain>'s thunder rods, believing that a war will bring out the worthier ruler. The
          real purpose is to draw off the sentries, who let nobody sit. <guard.name> dreams of a golden age, and has not
          been told about the burning. Changes sides on seeing the ash in the seat's cracks, and can then make every rod
          safe.
      extras:
        The Loudest Recruit: >-
          A neighbour with a thunder rod (damage 3/6/9), who shuts both eyes to fire. The same figures serve for both
          armies. | Raw recruit | Conflict (Brawling), Craft, Athletics | Home
      factions:
        The Hammers: Fifty strong. Follow <maker>, and expect honest work and fair shares under the new reign.
        The Ribbons: >-
          Fifty strong. Follow <performer>, and expect holidays. They have old scores to settle with the Hammers.
      clock:
        - A line is drawn through <here> in <marker>. Families are split by it, and <well> is on one side.
        - >-
          Both claimants finish giving away their belongings. Their followers take it for confidence, and start
          drilling.
        - The Ribbons wreck <workshop>, and the Hammers swear to burn them out. Ten people are hurt.
      prologue: >-
        Two people sit in the dark, with their heads together. "So we agree. Neither of us does it." "Neither of us. I
        promise." They part. A minute later each comes creeping back from a different side, and the sentries at the
        chair catch them both.
      arrival:
        where: square
        text: >-
          The chair glows at the touch of either claimant. They are trading insults across it, and each knows a
          surprising amount about the other's habits. <leader>, whom nobody is obeying, takes the travellers for
          <cover>, and asks them to judge the claims. Before long each claimant has taken them aside and begged, with
          real terror, to be the one chosen. Their followers have no idea that the winner will burn.
      leads:
        - name: The Go-Between
          where: edge
          pointer: <child> crosses between the two camps every night, with a bundle.
          text: >-
            <child> is carrying a warm wrap one way and a favourite supper the other, each with a message: "Give
            up, you idiot." Hotheads from both sides have lain in wait for the spy, and the travellers must get
            <child.him> clear. <child.he> knows that both claimants have been giving away their things.
          clue: Once calm, <child> tells how it all began when a voice called both claimants to <height>.
          test: Presence + Intuition
          rolls:
            - >-
              Getting <child> past the ambush. On a failure the bundle is seized, and each side thinks that its
              claimant is being poisoned. | Coordination + Athletics
        - name: The Cradle Song
          where: lodging
          pointer: <elder> has known both claimants from the cradle, and refuses to back either.
          text: >-
            <elder> has known for years that the claimants are in love, and once sang them both a cradle song: "A
            hundred hands, and all were warm. One sat alone, and he was ash. Sleep, old chair, we want no more." There
            is one more line, which <elder.he> has forgotten. Sung in full by two heirs with their hands on the chair,
            the song was said to put the chair to sleep.
          clue: If won over, <elder> admits to having followed both claimants by night to <height>.
          test: Presence + Convince
        - name: A Close Look at the Chair
          where: square
          pointer: >-
            Both sides guard the chair, so that neither claimant can sit first, but they mostly watch each
            other.
          text: >-
            The cracks of the seat are full of fine ash, and half a tooth. It is a machine, and carries enough power to
            kill a person or two, or to warm a hundred. All round the base are handholds, worn smooth, which someone has
            lately stopped with clay. A new cable runs into the ground, to take whatever the handholds don't. To break
            the chair would plainly kill everyone near, and it chimes loudly if knocked.
          clue: The cable's hum can be traced all the way to <height>.
          test: Ingenuity + Technology
      herring:
        clue: <trader> has turned up with a family tree, and claims the chair too.
        truth: The tree is a forgery. <trader.he> was hoping to be paid to withdraw.
      shortcuts:
        - >-
          Showing that the doom is a sham. The lovers long to believe it, but neither will stake the other's life on a
          stranger's word. Either will tell of the oracle <at height>. What is overheard there convinces them, but their
          armies still mean to fight: play the finale, with a reroll.
        - >-
          Telling everyone that the winner burns. Both claimants deny it, since each means to win, and each side calls
          it the other's trick. Play the raid on the stores. But <guard> is troubled, and afterwards asks to be shown
          the ash.
        - >-
          Cutting the cable, or smashing the chair. The chair would burst and kill everyone near, as a look at it
          shows. The cable can be cut, which holds the clock for a day while <villain lay> another. Its loose end
          leads to <height>, and the revelation.
        - >-
          Tearing down the curtain <at height>. <villain slip> out by a back way, and <~lie> low until the crowning. The
          lovers are convinced, but their armies saw nothing: play the finale, with a reroll.
        - >-
          Taking the lovers away, or singing the song early. The pair won't leave their neighbours to a doom or a
          battle. The song needs its last line, and the sentries drag off anyone who starts it before the crowning.
      trouble:
        name: First Blood
        where: store
        text: >-
          Both sides raid the <food> at once, and <guard> goes among them handing out thunder rods, which they take for
          clubs. One goes off and brings down half a wall, and then everyone starts shooting. <maker> is pinned under
          the wreckage, and <performer>, in front of everybody, must either gloat or run to help, unless the travellers
          can provide an excuse.
        rolls:
          - >-
            Freeing <maker> under fire. On a failure the rescuer is hurt, and <performer> must finish the job and be
            called a traitor. | Strength + Athletics
          - >-
            Getting both sides to stop shooting. On a failure the stores burn, and everyone goes hungry. | Presence
            + Convince
      revelation:
        name: The Kingmaker
        where: height
        text: >-
          From hiding, the travellers see <villain> speak to each claimant from behind a curtain, as an oracle, and
          promise that the other will be spared. When all have gone, the chair whispers from the end of its cable, which
          has drawn off its voice. It hates what it is used for, and knows that the doom is a sham. It gives the last
          line of the cradle song: "Let the last heirs shut the door." It also knows how to stop <villain>: <weakness>.
      cliffhanger: >-
        "Oh no," says the chair. "Somebody is sitting on me." Away <at square>, a light begins to grow. <performer>
        has slipped past the sentries.
      escape:
        name: One Minute to Kindle
        where: height
        text: >-
          The chair takes a minute to kindle, and is two minutes' run away. Pinching the cable would slow it enough
          for a fast runner. If asked, the chair will chime until <maker> wakes and comes running. It can also send
          some of the heat up the cable, if several people are willing to hold on. Afterwards the sentries are
          doubled, but nobody is watching the travellers.
        rolls:
          - >-
            Getting <performer> out of the chair in time. On a failure <performer.he> is thrown clear with a burnt
            hand, and <maker> blames the travellers. | Resolve + Athletics
      counterstrike:
        name: An Omen to Order
        where: lodging
        look: Cracks are running up the walls, and the air is thick with dust.
        text: >-
          <villain need> the lovers frightened again, and <~come> by night to shake down the homes with a thunder rod,
          and pass it off as a taste of the doom. <elder> is buried in the wreckage. <guard>, unless won over, is
          posted to keep rescuers away, sees who is using the rod, and must choose between a golden age and an old
          neighbour. By morning twenty families are homeless, and both armies demand that the chair be filled.
        rolls:
          - >-
            Digging <elder> out. On a failure <elder.he> lives but has lost <elder.his> voice, and <child> must teach
            the tune of the cradle song. | Strength + Survival
          - >-
            Getting <guard> to stand aside. On a failure the travellers are blamed and locked up, until <child>
            lets them out for the crowning. | Presence + Convince
      finale:
        name: The Race for the Throne
        where: square
        clues:
          - The oracle promises each claimant to be close by on the day, <at square>.
          - <guard> boasts of orders to build a curtained booth <at square>, for the crowning.
          - The chair has heard that this end of its cable will be moved to a booth <at square>.
        text: >-
          The two armies face each other across the chair, a hundred in all, with thunder rods that are live unless
          <guard> has made them safe. Ten paces off, <villain wait> in a curtained booth, with the end of the cable.
          Unless they know the truth, the claimants are wrestling, each trying to throw the other clear. <elder> and
          <child>, who both know the cradle song's tune, are at the front. The chair's handholds are stopped with clay,
          which one good blow would shift.
        tactics: >-
          <villain stay> hidden, and <~whisper> to whichever lover is losing. If threatened, <they tell> both armies
          that the travellers want the chair. After three failed rolls the armies open fire, and <performer> sits and
          burns to stop them.
        rolls:
          - >-
            Faking the burning with a flash and a bag of ash, so that <villain come> out to see why no power has
            arrived, and then using <their> weakness. <they flee> for good. On a failure the ash sneezes, and the armies
            open fire. | Ingenuity + Subterfuge
          - >-
            Seating both lovers, and getting a hundred enemies to take hold together. Everyone is warmed to the toes,
            and the power is spent. <villain have> nothing left to stay for, and <~go>. On a failure too few hold on,
            and they let go, scorched. | Presence + Convince
          - >-
            Tearing down the curtain, and holding up the cable so that the chair can tell everyone the truth. Both
            armies chase <villain> out for good. On a failure the chair is shouted down, and a thunder rod wounds a
            traveller. | Presence + Convince
          - >-
            Keeping the lovers' hands on the chair (or any two heirs'), and singing to the end. It sighs, and goes dark
            for ever. <villain have> nothing left to stay for, and <~go>. On a failure their followers drag them apart
            in the middle of a line. | Resolve + Craft
      resolution: >-
        The thunder rods go dead. The Hammers and the Ribbons still want a monarch, and would now accept two. The pair
        want only to be left alone, and <leader> would like the old job back. Everyone asks the travellers what should
        be done with the chair.
      aftermath: >-
        <maker> and <performer> are having their first real quarrel, about which of them was the more stupid.
        There is one stool between them, and neither will take it.
  - name: The empire of the noticeboard
    theme: rightful rulers
    genres: [comedy, science fiction]
    villain: [invader, warrior, not beast]
    methods: [building, searching, impersonating, meddling, tempting, not controlling]
    clashes: [escape, lives]
    setting: [electric, writing, not transient, not vortex]
    prefers: [not the radar island, not the foot of the lift, not the deep farm, not the museum city,
      not the hospital station, not the travelling circus, not the robots' town, not the crossroads bazaar,
      not the rain city, not the wildlife conservancy, not the last lit town, not the sound-effects satellite,
      not the green wall, not the film studio, not the electronics market, sky, not the highlife club,
      not the rent party]
    titles: [By Order, Would Whoever Left This Here, Polite Notice]
    opening: >-
      For twenty years <elder> has pinned up cross little notices about noise and litter, and been roundly ignored.
      Today's complains that <sign>. And now three Oolu ambassadors, like herons in jewelled cloaks, are kneeling before
      the noticeboard. One turns to you with tears in its eyes. "Is it true," it whispers, "that somebody else is
      standing for Notices Secretary?"
    cause: <villain are> <method>, in order <motive>. <they want> a war fleet to guard the result.
    truth: >-
      A lost probe behind the noticeboard sends every notice to the Oolu, whose ninety worlds and mighty fleet obey each
      word, and have never been so well governed. They heed only the elected Secretary. So far that has been <elder>,
      who suspects a prank. The Oolu will let no voter be harmed, and can't be set on either campaign before the
      count. So <villain have> put up <trader> for the post, and will supply the wording.
    twists:
      - text: >-
          The Oolu have always known what the notices are. Their own rulers were monsters, and they prefer
          someone who is far away and mostly worried about litter. But they have sworn to obey whoever wins.
        hint: Ambassador Eep, tagging along, turns out to know exactly what a dustbin is, and begs them not to tell.
        staging: >-
          Young Eep whispers to a traveller: "We know that it's about dustbins. We chose it." They will still obey the
          winner, having sworn to, because they daren't trust themselves. Pointing out that they have done the wise
          part for twenty years gives a reroll on the notice that frees them. If <elder> is told afterwards,
          <elder.he> is relieved: somebody knew, and listened anyway.
      - text: >-
          Nine years ago, after a funeral, <elder> pinned up "Will everybody please just go away." One whole world
          did, before the notice came down. It is still drifting in the dark, waiting to be told that it may come
          home.
        hint: Ambassador Eep, tagging along, wears a chain with a link for each Oolu world. There are ninety-one.
        staging: >-
          Before the vote, Ambassador Illi lays the ninety-first link at <elder>'s feet, and asks whether that world has
          been away long enough. <elder> is stricken, and tells the meeting about burying a twin sister, Mina: "You were
          all so kind, and none of you was her." That gives a reroll on winning over the voters. "Do come back" can be
          added to any notice, by either candidate, and the lost world turns for home.
    deadline: >-
      <trader> wins the vote <due>, and pins up "Kindly do whatever <villain say>." Ten thousand warships go to war,
      with heavy hearts.
    ways:
      - Challenge <villain> to take questions at the election meeting. Then <weakness>.
      - >-
        Get <elder> elected for life, by showing the voters how many of those cross notices were really kindnesses.
        After the count, one notice will have the fleet see <villain> off.
      - >-
        Talk <elder> into giving up the only people who ever listened, with a notice that tells the Oolu to make up
        their own minds. Then the post is worthless, and they are free to throw <villain> out.
      - >-
        Show <trader> how the fleet would be used, and agree on a different first notice: "Kindly see <villain> off the
        premises." It must be written under the enemy's nose.
    ties:
      goal: >-
        <pc> could have ninety worlds at work on <goal>, whatever it cost them. It would take one line on the
        noticeboard, and <elder> could easily be goaded into writing it.
      bond: >-
        <elder> hears <pc> speak of <friend>, and pins up "Some people might visit." The Oolu prepare to search the
        universe for that person, who is to be fetched by force and with full honours, unless <pc> can word a
        correction.
      thread: >-
        An old notice began "Would whoever is responsible", and the Oolu have been investigating everything ever
        since. Anyone who complains of the delay will be read their one finding about <thread>.
      memory: >-
        <elder> overhears a story from <pc>'s past (<memory>), and draws a moral from it for the noticeboard.
        Ask the player what it says. Ninety worlds will live by it.
    scheme:
      motive: to get a war fleet without the trouble of building one
      method: buying up the votes in a very small election
      sign: gift hampers are being left outside doors, where anyone could trip over them
      weakness: prove that the campaign has spent more than the rules allow
      cause: <villain are> <method>, in order <motive>.
      force: >-
        Six flying trolleys deliver the hampers. The largest, Compliments, does the talking, and calls everybody
        "valued voter".
      way: >-
        Raise a point of order, and <weakness>. That disqualifies <trader>. With the election over, the fleet can see
        <villain> off.
      roll: >-
        Reading out rule twelve, and adding up the receipts aloud. It comes to nine hundred tea urns. <trader> is
        disqualified, and <elder>'s next notice has the fleet escort <villain> away. On a failure the sum goes wrong,
        and the speaker is ruled out of order. | Ingenuity + Knowledge
      workings: >-
        A machine is packing hampers, and ticking off voters with the price of each. Some were very cheap. |
        The price list can be put into every hamper. | Coordination + Subterfuge | The hampers are pooled for
        a party, which <elder> complains about and attends.
      means: >-
        The limit, in rule twelve, is the price of one tea urn. <leader> has the rule book somewhere, and there is a
        receipt at the bottom of every hamper. | Awareness + Knowledge
    castings:
      - villain: Dalek
        method: local election campaign
        weakness: others are impure
        cause: >-
          <villain are> <method>, in order <motive>. They once fought that fleet, and lost. They canvass quite openly,
          and the voters think them merely keen.
        force: Four, in rosettes. The Campaign Dalek shakes all over before it can say "PLEASE".
        way: >-
          Gather proof that all of <villain> have been needlessly kind to voters. Show them, and <weakness>.
        roll: >-
          Passing round the snapshots, and thanking each Dalek for its kind heart. Shrieking "IMPURE!", they file
          outside, and there are four bangs. <trader> withdraws. On a failure they declare kindness a tactic, and it
          wins them votes. | Presence + Convince
        workings: >-
          A leaflet cannon stands beside a practice doorstep and a scorched dummy baby. A recording grates, "HOW
          IS YOUR FAMILY? ANSWER!" | The leaflets can be reset to say what is really planned. | Ingenuity +
          Technology | Every leaflet is picked up, and <elder> counts them.
        means: >-
          <rogue> has a snapshot of each Dalek being kinder than its orders require (one is rocking a cradle), and will
          part with them for a promise of protection. | Presence + Convince
      - villain: Ice Warrior
        method: solemn oaths of support
        weakness: raise such a heat
        setting: [not hot]
        cause: >-
          <villain are> <method>, in order <motive>. They do it by night, and regard an election as a kind of duel.
        force: Three, under Commander Ssorak, who wipes his feet with great ceremony at every door.
        way: >-
          Challenge <villain> to a debate, with the loser to go home. Shut the doors, and <weakness>.
        roll: >-
          Switching on the heaters, and keeping Ssorak on his feet with questions about the drains. He sways, drips and
          sits down. He has lost, and takes his warriors home. On a failure a fuse blows, and he makes a fine speech
          while it is mended. | Presence + Convince
        workings: >-
          Slabs of ice are stacked here, each with the handprint of a voter who swore support so as to be allowed
          back to bed. | By Martian law an oath lasts as long as its slab, and the cooling can be turned off. |
          Ingenuity + Technology | The oaths melt, and <elder> pins up a notice about the puddle.
        means: >-
          <elder> has confiscated eleven unsafe heaters over the years. They can be mended, and hidden under the seats
          <at hall>. Ssorak can't refuse a debate at the meeting. By his own code, the first speaker to sit down has
          lost, and must go home. | Ingenuity + Technology
      - villain: Marshal Okkra
        method: as a military campaign
        weakness: fake an order
        cause: >-
          <villain are> <method>, in order <motive>. The flags mark his progress, and he is enjoying himself.
        force: >-
          Alone, with a loudhailer and a bag of flags. The voters take him for an old soldier with unfortunate teeth. If
          accosted, he says that he is <trader>'s agent, and calls the questioner "Corporal".
        way: <villain> will obey anything that looks official enough. Borrow <elder>'s rubber stamps, and <weakness>.
        roll: >-
          Marching in with a heavily stamped dispatch: "You are relieved. Grand Tusk Orrum." He reads it twice, salutes,
          weeps, and goes home at last. <trader> withdraws. On a failure he doubts the messenger, and has that corporal
          stand in the corner. | Presence + Subterfuge
        workings: >-
          A sand table shows every home, with arrows for a pincer movement on the undecided. | The flags can be
          moved, so that he spends a day besieging his own supporters. | Ingenuity + Subterfuge | The little
          flags are collected, and used for <event>.
        means: >-
          He has his last order printed on the back of every flag: "Hold until relieved. Grand Tusk Orrum." The new
          one must be as short, with the same signature, and say "You are relieved." | Ingenuity + Subterfuge
    adventure:
      aim: to have a puppet elected Notices Secretary, and so command the Oolu fleet
      cast:
        elder: >-
          to be taken notice of, just once | Tireless complainer | Intuition (Neighbours), Knowledge, Convince |
          Order
        trader: to be liked, and to clear a debt
        leader: to get through the annual meeting in under an hour
        child: to keep an ambassador as a friend
        rogue: to sell the same votes twice | Election fixer | Subterfuge (Bribery), Convince, Intuition | Greed
      henchman:
        who: rogue
        text: >-
          Runs <trader>'s campaign with <villain>'s <money>, and tears down <elder>'s notices. Never reads them, and
          changes sides on being shown the one that forgave <rogue.him> for stealing a pie.
      extras:
        Ambassador Illi: >-
          The senior of three jewelled herons, with Ambassadors Ulla and young Eep. All weep easily, and want to go
          on being well governed. The same figures serve for their guard of honour. | Devoted envoy | Convince
          (Charm), Knowledge (Law), Conflict | Duty
      factions:
        The Fed-Up: Have all recognised themselves in a notice, and would vote for anybody else.
        The Embassy: >-
          Obey whatever the Secretary pins up, but won't be set on either campaign before the count.
      clock:
        - >-
          Every household gets a present from <trader>. <elder> pins up "I don't know why I bother", and ninety
          worlds stop work for an afternoon.
        - The fleet arrives to await the result, and every loudspeaker here gives out its anthem.
        - <elder> overhears what the neighbours really think, and tears up <elder.his> election speech.
      prologue: >-
        Under three suns, a million soldiers wait to charge. A herald runs between the armies, unrolls a golden
        scroll, and cries, "Some of us are trying to sleep!" There is a long silence. Both armies go home on
        tiptoe.
      arrival:
        where: square
        text: >-
          <leader> takes the ambassadors for eccentric tourists and the travellers for <cover>. Would the travellers
          oversee the vote? The rule book fixes its date. <elder> pins up "No loitering", and the ambassadors break into
          a run, in circles, until someone talks <elder.him> into taking it down. Only the Secretary's own hand cancels
          a notice. <elder> thinks that they are making fun, and will until shown the screen <at workshop>, or an Oolu
          rocket. The rival candidate, <trader>, is handing out free <food>, and is vague about who paid for it.
        rolls:
          - >-
            Getting the notice taken down. On a failure it stays up for an hour, and ninety worlds are exhausted. |
            Presence + Convince
      leads:
        - name: The Collected Wisdom
          where: lodging
          pointer: <child> has found the ambassadors a room <at lodging>, and is doing their shopping.
          text: >-
            The ambassadors have every notice by heart. "Shut the gate" ended an invasion, and "Other people live
            here too" emptied the dungeons. They may not meddle in the succession, but will answer any question
            that is put as a complaint. They have brought the keys of the fleet, to give to the winner.
          clue: >-
            Somebody has asked the ambassadors how many guns the fleet has, and had the answer sent to <depths>.
          test: Presence + Convince
        - name: Behind the Board
          where: workshop
          pointer: The noticeboard was taken to <workshop> last month, for repairs that nobody ordered.
          text: >-
            The repairer was paid to go for a long lunch, and came back to a heap of forged notices and a screen,
            which is still tuned to the probe in the board. Coaxed into life, it shows ninety peaceful worlds, and
            Oolu scholars politely rejecting each forgery. Only the elected Secretary's own handwriting will do.
          clue: The screen is passing its pictures on to somebody <at depths>.
          test: Ingenuity + Technology
        - name: The Candidate
          where: store
          pointer: <trader> was ruined a month ago, and is now giving things away.
          text: >-
            <trader> is rehearsing a speech among crates of presents, and thinks that the whole campaign is being paid
            for out of dislike for <elder>. The reward is the clearing of a debt, which one Oolu jewel would also cover.
            The only condition is to copy out one sealed notice after winning. Steamed open, it says "Kindly do whatever
            <villain say>." Then <villain come> by to inspect the candidate, and the travellers had better be behind the
            crates.
          clue: The presents are collected each night from <depths>.
          test: Coordination + Subterfuge
          rolls:
            - >-
              Staying hidden. On a failure the travellers are only thrown out, since a killing would cost votes, and
              <rogue> follows them for the rest of the day. | Resolve + Subterfuge
      herring:
        clue: <leader> has the ballot box at home, and has been seen putting things in it.
        truth: It is the only thing with a lock, and <leader.he> hides sweets there.
      shortcuts:
        - >-
          Having <elder> order <villain> away. The ambassadors weep, but that sets them on a campaign, and must wait for
          the count. A notice that sets the Oolu free would work. But <elder>, once convinced, loves being heeded, and
          won't give that up before the meeting. Asking now earns that way a reroll. Any lesser notice, such as "Ignore
          my successor", can be cancelled by the next Secretary.
        - >-
          Smashing the probe, or hiding the board. Ninety worlds are thrown into panic for an hour. Then the ambassadors
          declare any wall a noticeboard, and send its words home themselves. <rogue> tells <elder> who made the mess:
          play the rocket.
        - >-
          Buying off <trader>. One Oolu jewel clears the debt, and <trader.he> offers to withdraw. But <villain> would
          simply put up <rogue>. It is better to stay in, win, and pin up a different notice. That way out now gets a
          reroll.
      trouble:
        name: Strangers Will Be Removed
        where: edge
        text: >-
          <rogue> scatters rubbish and tells <elder> that the travellers did it, and up goes "Those strangers should be
          fired into the sun, along with their litter." They belong to neither campaign, so have no protection.
          Apologising deeply, an Oolu guard of honour hunts them down and carries them to a rocket here, while <villain
          watch> from a distance. The Oolu obey the exact words, and innocence is no defence. The travellers could stop
          being strangers, point out that no date is given, or apologise to <elder>, who has come to complain about the
          rocket, and can cancel the notice.
        rolls:
          - >-
            Arguing a loophole before the countdown ends. On a failure the rocket leaves with a traveller's
            belongings, and the next is ready in five minutes. | Ingenuity + Convince
      revelation:
        name: Campaign Headquarters
        where: depths
        text: >-
          <villain are> out canvassing. A chart shows the voters, and another the fleet's first targets. Here too are
          the notices that <rogue> tore down, and half are kindnesses in disguise. "Too much soup has been made AGAIN"
          went up when <trader> was ruined. "Somebody's mother is ill, so kindly be quiet" was for <leader>, "These
          shoes had better fit somebody" for <child>, and "Whoever took my pie may keep the dish" for <rogue>. A list
          of risks shows how to beat <villain>: <weakness>.
      cliffhanger: >-
        <elder> walks in to complain about the noise, sees the chart of the fleet, and goes very still. "Ninety
        worlds," <elder.he> says, uncapping a pen. "And they'll do anything I say?" The notice begins "After the
        election, the following neighbours will be removed."
      escape:
        name: A Little List
        where: depths
        text: >-
          There are forty names, and <elder> is marching off to the noticeboard. Once it is pinned up, the fleet
          will begin taking aim. The torn-down notices are here, and show <elder> being kind to half of the forty.
          <elder> can't resist reading a draft aloud, or correcting a spelling mistake. The last name on the list
          is <child>'s, for whistling. Afterwards <elder> stumps home, and the way out is clear.
        rolls:
          - >-
            Getting the list torn up. On a failure it hangs for a minute, and the forty learn of it before it comes
            down. | Presence + Intuition
      counterstrike:
        name: Dirty Tricks
        where: square
        text: >-
          <villain appear> at the hustings, and <~read> out the cruellest notices of twenty years, with the names
          filled in. The crowd starts throwing cabbages, which the Oolu take for applause. The kind notices are seized
          in the crush, and <rogue> is handed a light, and must choose whether to burn them. <elder> goes home in
          tears, and loses every waverer.
        rolls:
          - >-
            Getting <rogue> to save the notices. On a failure only three survive, and the rest must be recited
            by the ambassadors. | Presence + Convince
          - >-
            Getting <elder> out through the crowd. On a failure <elder.he> locks <elder.himself> in, and must be
            coaxed to the meeting. | Strength + Athletics
      finale:
        name: Any Other Business
        where: hall
        clues:
          - The chart shows where each bought voter is to sit <at hall>.
          - <rogue> gloats that the noticeboard will be carried to <hall> for the vote, so that not a minute is lost.
          - A sketch shows where <villain> will stand <at hall>, to be at the winner's elbow.
        text: >-
          <leader> calls the meeting to order, beside the noticeboard and the ballot box, with the ambassadors looking
          on. Anyone may speak, or move that the post be held for life. After four failed rolls, the fleet goes to war.
          Most of the votes are promised to <trader>. <villain stand> close behind <trader>. Until the
          count is declared <elder> is still Secretary, with one pin left.
        tactics: >-
          <villain press> for an immediate vote, and <~dare> not use force with the Oolu watching. If threatened, <they
          point> out that the travellers aren't voters, and should not be heard. When losing, <they grab> at the ballot
          box, but the Oolu put it back.
        rolls:
          - >-
            Calling <villain> up to take questions, and there using <their> weakness. <they flee> in front of every
            voter, and <trader> withdraws. On a failure the speaker is ruled out of order. | Presence + Convince
          - >-
            Reading out the kind notices, and naming those whom they helped. Hand after hand goes up for <elder>, who
            pins up "No invaders". The fleet escorts <villain> away. On a failure somebody reads out a cruel one. |
            Presence + Convince
          - >-
            Talking <elder> into writing "Kindly make up your own minds." The Oolu think for a moment, and their first
            decision is to throw <villain> out. On a failure <elder> can't bear to be ignored again, and caps the pen. |
            Presence + Intuition
          - >-
            Distracting <villain> while <trader>, having won, writes "Kindly see <villain> off the premises." Ten
            thousand warships oblige. On a failure the paper is snatched away, and <trader> is handed a clean sheet. |
            Presence + Subterfuge
      resolution: >-
        Whoever holds the post now, the Oolu beg <elder> to come and live among them, where every grumble would be
        treasured. The neighbours have just found that they would miss the notices, and <trader> would gladly be rid of
        the whole business. <elder> asks the travellers whether anybody ought to be listened to like that.
      aftermath: >-
        There is one new notice, which says "Thank you." Somebody has stopped to read it. Far away, bells are
        ringing on world after world.
