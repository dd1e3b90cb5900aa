plots:
  - name: The worn-out instructions
    theme: temporal paradox
    genres: [comedy, science fiction]
    villain: [time-traveller, scientist, ancient, not beast]
    methods: [building, draining, searching]
    setting: [sky, metal, not hot]
    prefers: [not the stone city, not the road station, not the rent party, not the theatre quarter,
      not the summer pasture, not the desert observatory, not the electronics market, not the fossil quarry,
      not the radar island, not the mountain sanatorium]
    titles: [Lard the Doors, Pass It On, Some Loss in Transmission]
    opening: >-
      A few days ago the air split, and <child> met <child.his> own self from a week ahead, who gasped out three
      instructions for saving everyone. Nobody is taking chances, for something is certainly wrong: <sign>. The
      instructions are "Lard the doors, ride the cauldron, sing the ladder." All of <here> is greasy, bruised
      and hoarse. <leader> asks whether you can sing.
    cause: >-
      <villain are> <method>, in order <motive>. That is hard to get right, so <they are> trying the same week
      over and over.
    truth: >-
      <their> time engine, high up <at store>, ends each week with a blast that <they use> to start it again.
      The locals remember nothing. But each blast opens a crack, through which <child> shouts back the advice
      that <child.he> was given, slightly misheard. Hundreds of weeks ago it was "Guard the stores, hide the
      children, bring the ladder", which is how to switch the engine off safely.
    twists:
      - text: >-
          There was once a fourth instruction, which has worn away altogether. It was "Don't trust <scholar>",
          who keeps people away from the engine for <villain>.
        hint: The child in the crack held up four fingers.
      - text: >-
          The mishearing is no accident. <villain> can't stop the crack from opening, but every week <they make>
          a noise at just the right moment.
        hint: Everyone who heard the message remembers a loud clang in the middle of each instruction.
    deadline: >-
      The engine explodes again <due>, among people who are busy larding. This time <villain have> finished, and
      <~leave> everybody dead.
    ways:
      - >-
        Look through the crack to see where <villain> will stand, be waiting there, and <weakness>. Then stop
        the engine.
      - Work out the original instructions, and talk everyone into dropping the nonsense and following them.
      - >-
        Prise the crack open early, and send back a message that can't be misheard, so that the engine is found
        in time.
      - Make the nonsense work, and wreck the engine with slippery doors, a rolling pot and one loud note.
    ties:
      goal: >-
        <child> offers to add five words to the message, for <pc> to hear on arriving. What five words about
        <goal> does <pc> most need? Let the player to the left mishear them.
      bond: >-
        There is room in the message for a few words about <friend>. They would be remembered here for
        centuries, slightly wrong. What does <pc> want said?
      thread: >-
        A traveller who listens at the crack hears their own voice, shouting one true fact about <thread>. Give
        it to the players with one word misheard.
      memory: >-
        <pc> tells one person a story from the past (<memory>), and by evening it has been all round <here>. Let
        each player change one detail. Does <pc> put it right?
    scheme:
      motive: to find a weapon that was hidden here long ago
      method: ransacking one more hiding place each week, then winding the week back
      sign: everyone feels sure that they have been burgled, though nothing is missing
      cause: <villain are> <method>, in order <motive>. There is only one place left to look.
      workings: >-
        A model of <here> stands on a table, stuck with hundreds of pins. Only <well> has none. | Pulling out
        a few dozen pins will send the search back over old ground. | Coordination + Subterfuge | The weapon
        is fished out, and proves to have rusted solid long ago.
    castings:
      - villain: Dalek
        method: a very long calculation
        weakness: feeds power to their armour
        cause: >-
          <villain are> <method>, in order <motive>. One shot would show the enemy where <they are> hiding, so
          <they put> up with the singing.
        workings: >-
          A battle computer is wired up here, shielded from the repeating week. It has tried all but a handful
          of the possible answers. | A little lard in the right place makes it lose count. | Ingenuity +
          Technology | The code is never broken, and far away a fleet gets home.
      - villain: Axon
        method: winding back the week and draining
        weakness: more power than they can swallow
        cause: >-
          <villain are> <method>, in order <motive>. <they> began as one golden seed, and after one more helping
          will be ready.
        way: Climb up to the engine, lead its whole charge into <villain> instead of the blast, and so <weakness>.
        workings: >-
          A golden mass fills the place, with a root running to every bed. It has hundreds of rings, like a
          tree, one for each week. | Grease makes the roots lose their grip, and there is plenty about. |
          Coordination + Survival | The mass shrivels to a seed, and everyone wakes up rested.
        means: >-
          It takes a conductor long enough to reach from the engine to the floor. The chains from all the
          cauldrons will do, scraped clean and joined <at workshop>. | Ingenuity + Craft
      - villain: The Master
        method: a different password each time
        weakness: destroy him too
        cause: >-
          <villain are> <method>, in order <motive>. It holds a weapon that puts out suns, and <they are> down
          to the last word on <their> list.
        way: >-
          Show <villain> through the crack that this blast will be the biggest yet, and <weakness>. <they> will
          hold the ladder.
        workings: >-
          A vault door is set in the floor, beside an armchair and a list with hundreds of words crossed out.
          The one that is left is "Please". | A page of likely new words can be added, in the same handwriting.
          | Ingenuity + Subterfuge | The vault is buried again, and nobody is polite to it.
        means: >-
          The crack shows each blast to be bigger than the last. An hour's measuring <at height> proves that the
          next will reach <villain>'s shelter. | Ingenuity + Science
      - villain: Understudy
        method: rehearsing the same week
        weakness: out of character
        cause: >-
          <villain are> <method>, in order <motive>. This is the dress rehearsal, after which the original cast
          won't be needed.
        workings: >-
          A copy of <square> has been built here, where blank-faced figures are larding a door with great
          feeling. | The prompt book can be rewritten, so that they all learn the wrong lines. | Ingenuity +
          Craft | The whispering stops, and people have to finish their own sentences.
        means: >-
          <they know> everything that the locals have ever done, so it must be something new. <scholar> saying
          "I don't know" would do it, and will take a lot of coaching. | Presence + Convince
      - villain: The Cabinet
        method: removing a blemish each time
        weakness: one clear note
        cause: >-
          <villain are> <method>, in order <motive>. <they are> supplying the doom <themselves>, and <~think>
          the larding picturesque.
        way: >-
          Look through the crack to see where <villain> will stand, bring the choir, and <weakness>. Then stop
          the engine.
        workings: >-
          Hundreds of rejected weeks are stacked here in glass drawers, each with a note such as "Someone
          sneezed". | The blemishes are in a bin, and can be smuggled back into place. | Coordination +
          Subterfuge | Everything chipped and ugly comes home, and is greeted like family.
        means: >-
          The choir is hoarse, but <maker> has been only pretending to sing and has a voice left. A sliver of
          glass, shed <at edge>, rings at the note that is needed. | Awareness + Craft
    adventure:
      aim: to keep the locals busy with nonsense for one last week
      cast:
        child: to remember it right, with everyone's life depending on it
        leader: to be seen doing exactly as instructed
        scholar: to remain the authority on what the instructions mean
        elder: to get somebody to speak up
        maker: to have a sensible job to do
      henchman:
        who: scholar
        text: >-
          Gets learned explanations of the nonsense from <villain>, and in return keeps people away from the
          engine. Turns if allowed to take the credit for the true wording.
      factions:
        The Literalists: Lard every door twice daily, and report those who don't.
        The Symbolists: Hold that the real ladder is within us, and so have put all the others away.
      clock:
        - Moments begin to stutter, and people say things twice. People say things twice.
        - <leader> has every ladder but one broken up, so that all can sing to the same one.
        - <child>, sick with nerves, starts to recite "Hard the floors" and can't get it back.
      prologue: >-
        <child> is alone when the air splits. Out leans the same child, singed and a week older, and shouts
        three things over a noise like the end of the world. "What?" says <child>. But the air has closed.
      arrival:
        where: square
        text: >-
          A cauldron hurtles past with <leader> in it. The travellers are taken for <cover>, and put among the
          basses. Afterwards <child> whispers that it was very noisy and <child.he> isn't sure of the words, and
          has been too frightened to say so.
      leads:
        - name: Speak Up
          where: lodging
          pointer: <elder> was nearby when the message came, but is deaf and has not been asked.
          text: >-
            <elder> is shut in behind a door too greasy to open. Freed, <elder.he> says that the child in the
            crack was only reciting, like someone who has had it from someone else. Also, <elder.he> mishears
            "ride the cauldron" as "hide the children", and thinks it very sensible.
          clue: <elder> saw the crack run off through the air towards <height>.
          test: Presence + Intuition
        - name: Hundreds of Weeks
          where: edge
          pointer: The spot where the air split, <at edge>, still echoes.
          text: >-
            Anyone who tunes the echo hears the same child shouting, layer upon layer. Halfway down it is "Lard
            the stores, ride the children, ring the ladder." At the bottom, under hundreds of explosions, it is
            "Guard the stores, hide the children, bring the ladder." Each attempt costs the listener a lost
            hour.
          clue: The crack runs through the air like a hair, all the way to <height>.
          test: Ingenuity + Science
        - name: The Doctrine of the Ladder
          where: hall
          pointer: <scholar> lectures daily on the meaning, and has never been so fluent.
          text: >-
            <scholar> can be tied in knots by a good heckler, and then slips out to consult a talking pebble.
            Its advice always has one effect, which is to leave the stores unwatched. <maker> mutters that
            something heavy was carried in there by night.
          clue: The pebble grows louder when it is pointed at <height>.
          test: Ingenuity + Convince
      herring:
        clue: <maker> has been seen wiping a door.
        truth: <maker> is no saboteur, and only wanted to get into <maker.his> own home.
      trouble:
        name: Cauldron Practice
        where: square
        text: >-
          Time stutters during the daily drill, and one runaway cauldron becomes six, each with the same
          terrified rider. They are heading for the choir. Every door to safety is too slippery to open, and
          only one rider is real enough to need saving.
      revelation:
        name: The Top of the Crack
        where: height
        text: >-
          The crack is widest here, and shows how every week has ended. The engine is high up <at store>, with a
          switch that only a ladder can reach. Each time <villain come> through the unguarded door to set it
          off, with the children waiting below. In the oldest ending <maker> sees how to win, a moment too late:
          <weakness>.
      cliffhanger: >-
        The crack widens to show this week's ending. The blast is the biggest yet, and nothing starts again.
        Then the crack begins to pull. (Next time: whoever falls in lands an hour ago, in time to catch the
        others.)
      finale:
        name: All Together Now
        where: store
        clues:
          - Every ending seen in the crack takes place <at store>.
          - <scholar> has ruled that the children should wait <at store>.
          - A cable runs from the crack to the top of <store>.
        text: >-
          The engine is shaking overhead, with the children beneath it and <villain> coming to set it off. The
          doors are larded. The last ladder is in the middle of the choir, which won't give it up. Whatever
          happens, the crack will open once more, for ten seconds.
      resolution: >-
        <child> must still lean through and say something, or none of this will have happened. Plain words would
        spare everyone a ridiculous week. But it was the nonsense that made the travellers stop and ask
        questions. What should the message be?
      aftermath: >-
        A century later, <event> includes a cauldron race. Nobody knows why, and <scholar>'s descendants have
        several theories.

  - name: The sentence served first
    theme: temporal paradox
    genres: [romance, hard-boiled]
    villain: [time-traveller, not lawkeeper, not beast]
    methods: [meddling, searching, impersonating, not controlling]
    clashes: [blow, implant]
    setting: [future, not transient]
    prefers: [not the deep farm, not the comet riders, not the green wall, not the sound-effects satellite,
      not the orchard ship, not the hospital station, not the glass reef]
    titles: [Time Served, One Murder Owing, The Punishment and the Crime]
    opening: >-
      Twenty years ago everyone here saw a vision of <worker> murdering <healer>, and took no chances. The
      sentence ends today. The victim, who visited out of curiosity and married the prisoner, is waiting with
      their child and a picnic. But both now look just as they did in the vision, and something new is
      frightening them: <sign>. "Please," says the murderer, "lock me up again."
    cause: >-
      <villain are> <method>, in order <motive>. <healer> is close to finding out, so <villain have> arranged a
      murder that nobody will look into.
    truth: >-
      The vision comes from <their> time lens, which will film it this week and send it back. It shows a shove
      over a drop <at height>, and time is dragging the couple towards that moment. They met only because of it,
      so if the vision is never sent, their child will never have been born. But nobody saw the landing.
    twists:
      - text: >-
          The shove is a rescue. Just outside the picture, something heavy will be falling towards <healer>'s
          head, and <worker> will act without thinking.
        hint: In the vision the killer is looking up, and not at the victim.
      - text: >-
          <healer> means to go through with it to save their child, and has been picking cruel quarrels so that
          the shove will come more easily.
        hint: <healer> has taught <child> to cook, and has labelled or given away everything.
    deadline: >-
      The moment arrives <due>. <worker> shoves, <healer> falls and dies, and nobody looks for another culprit.
    ways:
      - Stage the fall with a hidden net, and when <villain come> to inspect the body, <weakness>.
      - Let the shove happen with something soft waiting below, so that <healer> lives to expose <villain>.
      - Seize the lens, act the scene for it somewhere two feet high, and then smash it.
      - Send back a different vision, which still brings the couple together and shows everyone <villain> at work.
    ties:
      goal: >-
        The lens could send one picture to a younger <pc>, to give a head start on <goal>. That might leave too
        little power for the vision, on which the couple's child depends. Is <pc> tempted?
      bond: >-
        <healer> asks <pc> whether it would be better never to have met someone than to lose them, and won't
        accept an answer that leaves out <friend>.
      thread: >-
        The lens can look into the past as well. A traveller who reaches it may watch six silent heartbeats of
        <thread>, at a moment of the player's choosing.
      memory: >-
        <worker> has had twenty years of one room, and asks <pc> for a story from outside (<memory>). "If you
        had been shown that beforehand, would you still have gone?"
    scheme:
      motive: to silence the only person who suspects that invaders are hiding here
      method: framing somebody for a murder, twenty years before it happens
      sign: far more food is being eaten than anyone can account for
      cause: >-
        <villain are> <method>, in order <motive>. That person is <healer>, who has been checking the figures.
        Any other death would start a search.
      workings: >-
        The missing food is stacked here, to feed an army that has yet to arrive. On top are <healer>'s stolen
        notes. | The notes can be completed and taken to <leader>, who starts to wonder. | Ingenuity + Science
        | The food is carried back, and some of it goes into the picnic.
    castings:
      - villain: Krasko
        method: showing it to witnesses in advance
        weakness: provoke him to violence
        cause: >-
          <villain are> <method>, in order <motive>. <healer> will discover it next year. An implant stops
          <villain> from killing, so <they> can only set the scene.
        way: >-
          Stage the fall with a hidden net. When <villain come> to gloat, have the corpse laugh, and so
          <weakness>.
        workings: >-
          A still from the vision is pinned up here, ruled into squares. Every object in it has been ticked off
          as it was nudged into place. | A false still can be swapped in, which will keep its owner busy moving
          furniture. | Ingenuity + Subterfuge | Next year <healer> makes the discovery, and gives it away.
      - villain: Silent
        method: murder that was solved long ago
        weakness: ring of witnesses
        cause: >-
          <villain are> <method>, in order <motive>. That person is <healer>, on whom <their> orders have
          stopped working. Any other death would make people start looking.
        way: >-
          Stage the fall with a hidden net and a hidden crowd, and when <villain come> to inspect the body,
          <weakness>.
        workings: >-
          Three tall shapes hang asleep from the ceiling. The floor is littered with <healer>'s sketches of
          them, all stolen. | One sketch can be carried out, by someone who never takes their eyes off it. |
          Resolve + Subterfuge | The next headcount comes out right, and everyone remembers it.
      - villain: The Master
        method: the gentlest person alive
        weakness: boast before a crowd
        cause: >-
          <villain are> <method>, in order <motive>. <they> chose <worker>, and <~consider> the marriage and the
          child to be <their> finest touches.
        way: Stage the fall with a hidden net. When <villain come> to admire the body, applaud, and <weakness>.
        workings: >-
          Spare invitations lie here, with two opera glasses and a speech beginning "You see, my dear Doctor". |
          The time on the guest of honour's invitation can be changed, which will leave the host fretting. |
          Coordination + Craft | The speech is found in the rubbish, torn very small.
      - villain: Tallyman
        method: has already been convicted
        weakness: count aloud
        cause: >-
          <villain are> <method>, in order <motive>. The life is <healer>'s, and the policy is void if <they
          lay> one finger on it.
        way: >-
          Stage the fall with a hidden net. When <villain come> to list the broken bones for the claim,
          <weakness>.
        workings: >-
          The policy is kept here, with the claim already filled in and a chart of <healer>'s pulse. | The small
          print can be searched for a clause that delays payment, such as the one about picnics. | Ingenuity +
          Knowledge | The policy lapses, and <healer> is sent a very small refund.
        means: >-
          A claim form, dropped <at edge>, lists eleven broken bones. If <healer> is made up to look the part,
          <villain> will count all eleven aloud, and be wrong by eleven. | Ingenuity + Medicine
      - villain: Assessor
        method: supplying the crime
        weakness: their own rules
        cause: >-
          <villain are> <method>, in order <motive>. <they> may not kill, only see that it happens, and have not
          noticed that <they> began the case <themselves>.
        way: >-
          Stage the fall with a hidden net. When <villain come> to record it, prove that <they> made the
          evidence, and so <weakness>.
        workings: >-
          One file lies on a desk, with every page stamped but the last. A body's outline has been cut out
          ready. | A request for copies, correctly worded, will tie up the office for a day. | Ingenuity +
          Knowledge | The file is closed with the words "No case to answer", twenty years late.
        means: >-
          Rule One, stamped on every length of red thread, is "The court shall not make the evidence." The
          court's own seal is on the lens, on a plate that can be unscrewed. | Coordination + Technology
    adventure:
      aim: to see <healer> dead, by a murder that has already been solved
      cast:
        worker: to be kept away from high places
        healer: to keep <child> in the world, at any price
        child: to have both parents at one table
        guard: to be sure that those twenty years were deserved
        leader: to get it over with
        performer: to get the yearly re-enactment exactly right
      henchman:
        who: guard
        text: >-
          Made the arrest, and can't bear to have jailed an innocent. Helps <villain> to bring each detail of
          the vision true, and turns if <worker> offers forgiveness.
      factions:
        The Witnesses: Saw it with their own eyes, and feel that they are owed a murder.
        The Well-Wishers: Have grown fond of the prisoner, and plan a kidnapping to keep the couple apart.
      clock:
        - <worker> cuts one cheek by accident, just where the killer had a cut.
        - The couple try to part for ever. <child> turns transparent until they give up.
        - Every scarf that <healer> owns turns red in the wash. The victim in the vision wore a red one.
      prologue: >-
        Twenty years ago. A picture opens in the air above a crowd, and shows a grey-haired figure shoving
        another over a drop. The faces are older, but there is no mistaking them. Two young strangers, at
        opposite sides of the crowd, look at each other for the first time.
      arrival:
        where: hall
        text: >-
          <leader> refuses to jail anyone twice for one crime, and has ruled that the murder is paid for. Taking
          the travellers for <cover>, <leader.he> asks them to see that it goes smoothly. <child> begs them to
          save <child.his> parents, and for a moment the light shines through <child.his> hand.
      leads:
        - name: Forty Eyewitnesses
          where: square
          pointer: <performer> acts out the vision every year, and has every detail by heart.
          text: >-
            The travellers can stage a reconstruction, with the witnesses correcting them. It lasted six
            heartbeats. It showed a cut cheek, a red scarf, a shove and a cry. Pressed hard, everybody admits
            that it ended before the victim landed.
          clue: The picture was cast like a shadow, by a beam from <edge>.
          test: Presence + Convince
        - name: The Red Scarf
          where: lodging
          pointer: The victim wore a red scarf. <healer> has burnt three, and another has just arrived.
          text: >-
            Some details are coming true by themselves, but this one is being helped. A watch on the door
            catches <guard> leaving a fourth scarf, and then running. <guard> has a set of pictures of the
            murder, far clearer than memory.
          clue: The scarves come from a bundle hidden <at edge>.
          test: Awareness + Subterfuge
        - name: The Motive
          where: workshop
          pointer: <healer> has been carrying odd finds to <workshop> for study.
          text: >-
            Who gains by this death? <healer> has been quietly collecting evidence of the newest oddity: <sign>.
            Laid out in order, it shows that an outsider is at work, and began only this month. The vision was
            caused now, and not twenty years ago.
          clue: All the finds lie along a trail that starts <at edge>.
          test: Ingenuity + Intuition
      herring:
        clue: <worker> has been secretly buying rope and a heavy weight.
        truth: They are for tying <worker.himself> down until the day has passed.
      trouble:
        name: For Their Own Good
        where: depths
        text: >-
          The Well-Wishers snatch <worker>, and wall the prisoner up <at depths>. Time objects. Props snap, the
          roof starts to fall so as to open a way out, and <child> is fading fast. The travellers must dig
          through before it brings down everything.
      revelation:
        name: The Camera
        where: edge
        text: >-
          Hidden here is a great lens, aimed at <height> and tuned to twenty years ago. It has not yet sent
          anything, and <child> fades if it is harmed. Its frame shows exactly what will be in the picture, and
          how much won't. It has also recorded <villain> going over the plan, and the one thing that an enemy
          must not think of: <weakness>.
      cliffhanger: >-
        The lens begins to hum. Through it the travellers see two small figures, already climbing. (Next time:
        it is showing what is to come. They have until the deadline.)
      finale:
        name: Six Heartbeats
        where: height
        clues:
          - The lens is aimed at <height>.
          - <guard> has been told to clear away everything soft from below <height>.
          - <villain have> picked a hiding place <at height>, just outside the picture.
        text: >-
          The couple stand at the drop, with the cut cheek and the red scarf, and neither can do it. <child> is
          almost gone. <guard> is keeping the crowd back from the landing place, and <villain wait> to make
          sure. Anything at all may happen, so long as it is outside the frame.
      resolution: >-
        <worker> served twenty years for a murder that never was. <ship> could take back the proof, and give
        those years back, at the risk of all that grew in them. <worker> asks the travellers what they would do,
        then decides alone.
      aftermath: The family finally has its picnic, on the flattest spot that they can find.

  - name: The rescue that undid itself
    theme: temporal paradox
    genres: [war, horror]
    villain: [time-traveller, scientist, invader, not beast]
    methods: [building, draining, searching]
    setting: [not city]
    prefers: [sky, metal, not the holiday camp, not marram sands, not the radar island, not the road station,
      not the wildlife conservancy, not the backwater village, not the summer pasture]
    tags: [grief]
    titles: [The Odd Hours, Tick and Tock, The Only Survivor]
    opening: >-
      It is an ordinary day <at here>. Then the light blinks, and the place is a burnt-out ruin, walled in by
      smoke. An hour later everything is back, and nobody has noticed. One oddity was there both times: <sign>.
      In the ruins a lone survivor, terribly scarred, begged you for help. Here is the same face without a mark
      on it. It belongs to <guard>, who is having a nap.
    cause: >-
      <villain have> been <method>, in order <motive>. The last step was to destroy this place, and every
      witness.
    truth: >-
      Last week <villain>'s only bomb killed everyone but <guard>, who crawled back through a tear in time and
      disarmed it. So there was no blast, so nobody went back, so there was a blast. The two histories now take
      turns, an hour each. The living one would win if the unhurt <guard.bare>, never a brave soul, made the
      same journey. <villain dare> not disturb time further, so <they guard> the tear and <~wait>.
    twists:
      - text: >-
          The unhurt <guard.bare> remembers every hour in the ruins as a dream, and knows just what is being
          asked. The laziness is terror.
        hint: <guard> flinches a moment before the light blinks.
      - text: >-
          The survivor's burns came from going into the fire for <child>, and failing. The journey through the
          tear is harmless, but the survivor is too ashamed to explain.
        hint: The survivor's arms are burnt in the shape of someone carried.
    deadline: >-
      The two histories wear through <due>. Whichever is showing becomes the only one, and <villain have>
      counted the turns. It will be the ruins.
    ways:
      - >-
        Cross <villain>'s barricades while they are ash, wait for the hour to turn, and <weakness>. Then <guard>
        can be helped through the tear in safety.
      - >-
        Carry messages from the survivor until the unhurt <guard.bare> agrees to make a dash for the tear, and
        go too.
      - Smuggle a traveller through the tear in <guard>'s clothes, so that history can't tell the difference.
      - Jolt time with <ship> to add one extra turn, so that the living history is showing at the end.
    ties:
      goal: >-
        The survivor had always meant to do things tomorrow, and asks what <pc> is waiting for before tackling
        <goal>. Let the player answer.
      bond: >-
        The survivor can never meet the living, and has a last message for each of them. "What would you send to
        <friend>?" the survivor asks <pc>.
      thread: >-
        The tear shows scraps of other times. A traveller who dares to lean in sees one true moment of <thread>,
        and comes out with singed eyebrows.
      memory: >-
        The unhurt <guard.bare> has heard a story about <pc> (<memory>), and asks, "Did you know beforehand that
        you could do it?" Much depends on the answer.
    scheme:
      motive: to clear a landing place for an invasion fleet
      method: flattening a whole community with one blast
      sign: tall poles with winking tips stand in two straight rows, leading nowhere
      cause: >-
        <villain are> <method>, in order <motive>. The fleet can't land on a site that is there only half the
        time.
      workings: >-
        The poles are worked from here, by a beacon that tells the fleet "Clear" and "Not clear" in alternate
        hours. | It can be stuck on "Not clear". | Ingenuity + Technology | The fleet runs short of fuel and
        goes home. The poles are used for washing lines.
    castings:
      - villain: Dalek
        method: will look like an accident
        way: >-
          Give <villain> reason to think that history's guardians have noticed, and <weakness>. Then <guard> can
          be helped through the tear in safety.
        weakness: order from their ruler
        cause: >-
          <villain are> <method>, in order <motive>. The enemy is <child>, and one shot from a Dalek gun would
          give the game away.
        workings: >-
          A screen here shows a battle forty years ahead, with <child> in command. Every hour it changes from a
          Dalek defeat to a victory, and back. | It can be stuck on victory, so that the sentries grow careless.
          | Ingenuity + Technology | The screen shows the defeat, and goes on showing it.
      - villain: Cyberman
        method: convert the dead
        weakness: gold dust
        cause: >-
          <villain are> <method>, in order <motive>. <they are> too few to take the living, and can't start work
          on people who keep coming back to life.
        workings: >-
          Cables from all the caskets meet here, at a machine that starts up every other hour and then stops,
          puzzled. | It can be told that every casket is already full. | Ingenuity + Technology | The caskets
          are never needed, and make excellent water troughs.
      - villain: Skithra
        method: looting the ruins
        weakness: booby-trap something
        cause: <villain are> <method>, in order <motive>. Until the ruins are permanent, nothing will stay stolen.
        way: >-
          Leave a prize in the ruins for <villain>: <weakness>. While <they are> away fighting the fire, help
          <guard> through the tear.
        workings: >-
          A heap of scorched loot is piled here. Every hour it goes back to its owners, and a furious sentry has
          to start again. | The sentry can be persuaded that the others are stealing it. | Presence + Subterfuge
          | Nothing is missing, and the scratches polish out.
      - villain: Marshal Okkra
        method: an army might find useful
        way: >-
          Report to <villain> as dispatch riders, and <weakness>. <they> will then escort <guard> through the
          tear in person.
        weakness: his old commander
        cause: >-
          <villain are> <method>, in order <motive>. <they> sounded the call to evacuate, and can't think why
          the civilians ignored it.
        workings: >-
          A war horn blows by itself here, beside a map on which forty more places are marked for demolition. |
          Its calls are engraved on it, and it can be reset to play "Await further orders". | Ingenuity +
          Knowledge | The horn plays one new call, which means "All clear".
      - villain: The Widow of Hours
        method: the years left unused
        weakness: hourglass at her throat
        cause: >-
          <villain are> <method>, in order <motive>. At present <they are> a girl for one hour and a husk for
          the next, and in a very bad temper.
        workings: >-
          The sand falls here into a great glass, one grain for each day that somebody would have lived. Every
          other hour it empties again. | Its neck can be plugged, so that none reaches <villain>. | Coordination
          + Craft | The sand flies home, and everybody sneezes.
    adventure:
      aim: to keep everyone away from the tear until the ruins are all that is left
      cast:
        guard: to be left in peace
        child: to get <guard> to come and play
        leader: to stop the strangers frightening people
        maker: to finish a well-paid job, and not ask what it is for
        elder: to know why <elder.he> keeps smelling smoke
      henchman:
        who: maker
        text: >-
          Builds barricades round the tear for <villain>, believing that it is dangerous to children. Turns on
          being handed <maker.his> own tools, melted, from the other history.
      extras:
        The survivor: >-
          <guard>, scarred and a week alone. Wants to see everyone again. | Reluctant hero | Survival
          (Scavenging), Athletics, Intuition | Guilt
      factions:
        The Contented: Can see that nothing is wrong, and want the doom-mongers locked up.
        The Smoke-Smellers: Wake with ash in their hair, and have begun leaving food out for someone.
      clock:
        - Ash starts to fall in the living history, and laughter is heard in the dead one.
        - People glimpse their own graves, in the moment when the hour turns.
        - The turns come every few minutes, and scorch marks appear on everyone's clothes.
      prologue: >-
        A scarred figure sets out rows of bowls in a wrecked room, and says good evening to each. The light
        blinks. The room is whole and full of people, and somebody says, "Where's <guard>? Asleep again?"
      arrival:
        where: square
        text: >-
          The histories change every hour. Only the travellers and <villain> stay themselves, along with
          whatever they hold. <leader> takes the party for <cover>, and is annoyed by talk of ruins. The
          survivor can never meet the living, and asks the travellers to carry a <keepsake> to <child>, who has
          the very same one already.
      leads:
        - name: One for Everybody
          where: shrine
          pointer: In the ruins, the survivor spends every hour <at shrine>.
          text: >-
            The survivor has made a marker for everybody, and must be coaxed into telling it. There was a white
            flash, a hole in the air, and a lever on the other side. "I pulled it. I saved them. I felt it work.
            Why am I still here?"
          clue: The hole in the air was <at depths>.
          test: Presence + Intuition
        - name: The Hero at Home
          where: lodging
          pointer: In the living history, <guard> can always be found lying down <at lodging>.
          text: >-
            <guard> is amiable, idle and sure that they have the wrong person. Last week <guard.he> was asleep
            on duty, well away from things, and woke to see someone scarred stagger past and fade. <guard.he>
            has told nobody, and will bolt if pushed.
          clue: The scarred figure had come from <depths>.
          test: Presence + Convince
        - name: The Locked Room
          where: workshop
          pointer: <maker> keeps one room locked <at workshop>, but in the ruins it has no walls.
          text: >-
            The travellers can walk in during one hour and be inside for the next, if they judge where the
            furniture will be. <maker> is building heavy screens to go round "a hole in the air", for a customer
            who needs it kept private for only a few more days. Getting out means hiding until the hour turns.
          clue: The finished screens are packed for carrying to <depths>.
          test: Coordination + Subterfuge
      herring:
        clue: <elder> was seen burning something on the night of the blast.
        truth: It was supper. <elder> has smelt smoke ever since, and fears that it is all <elder.his> fault.
      trouble:
        name: The Floor That Isn't
        where: height
        text: >-
          <child> calls the travellers up to <height> to see the view, and the light blinks early. In the ruins
          there is almost nothing left to stand on. They must hang on for an hour or climb down, and one of them
          was holding <child>'s hand.
      revelation:
        name: The Lever
        where: depths
        text: >-
          In one hour this is a crater. In the next it holds a dead bomb, with a burnt handprint on its lever.
          The tear hangs here in both, and wherever it drifts it leads to that lever, a minute before the blast,
          through what looks like ten paces of fire. The hand on the lever must be <guard>'s, or pass for it.
          Through the tear <villain> can be heard last week, going over the plan and the one thing that could
          stop <them>: <weakness>.
      cliffhanger: >-
        The hour turns, and <villain are> standing between the travellers and the way out. (Next time: the walls
        will be gone in an hour, if they can keep talking. By then the tear has begun to drift away.)
      finale:
        name: The Turn of the Hour
        where: hall
        clues:
          - The tear is creeping, a pace at a time, towards <hall>.
          - <maker> has been told to move the screens to <hall>.
          - Sparks from the tear all fly towards <hall>, where most people died.
        text: >-
          The histories now change with every breath, so that the survivor and the idler can at last talk, in
          turns. <villain stand> before the tear, behind screens that are there only half the time. The crowd
          flickers between faces and ash. The idler asks, "Will it hurt?"
      resolution: >-
        When history settles, the survivor will never have been. There is time to bring that one person out in
        <ship>, a stranger to a home that already has a <guard.bare>. The survivor would like to be asked.
      aftermath: >-
        The markers remain <at shrine>, one for everybody who is still alive. <guard> keeps them tidy, and is
        never late.
