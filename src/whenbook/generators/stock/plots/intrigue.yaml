plots:
  - name: The tactful interpreter
    weight: 2
    theme: intrigue
    genres: [comedy, war]
    villain: [invader, warrior, not beast, not shapeshifter, not lawkeeper, not hive, not parasite]
    methods: [building, searching, not tempting, not impersonating, not abducting, not poisoning, draining,
      not controlling]
    clashes: [secret, hidden]
    setting: [writing, not transient, not vortex]
    prefers: [sky, not city, not phones, not england, not the radar island, not the home-front village,
      not the opal town, not the summer pasture, not the oasis inn, not the first harbour]
    titles: [Words to That Effect, A Loose Translation, Diplomatic Language]
    opening: >-
      <leader> is entertaining a towering, armoured envoy, and asks politely why <sign>. The envoy grinds out a reply in
      an unknown tongue. <scholar> translates: "It is a custom of our guest's country. Also, our guest admires your
      hat." But you understand every language, and what the envoy said was, "Silence, worm. Where is the tribute?"
      <scholar> sees your faces, and mouths, "Please."
    cause: >-
      <villain are> <method>, in order <motive>. A place that submits is left standing, and one that resists is
      destroyed.
    truth: >-
      Six months ago <their> envoy, an automaton, came to demand surrender. After a month, <leader> told it to stop
      shouting. <scholar>, who had by then puzzled out its speech, translated that as "We surrender", and has lied to
      both sides ever since. Now <villain are> coming in person for the oath of obedience, and <~have> learnt the local
      language for the occasion.
    twists:
      - text: >-
          The envoy has understood everything for months, and shouts only for the record. It loves being a guest, and
          has been improving its reports.
        hint: The envoy once laughed at a joke before it had been translated.
        staging: >-
          Ordered to take aim, or asked for its report, the envoy first whispers to <leader> in the local tongue, "I
          really do admire the hat." It has understood all along. It now shoots to miss, and will call the place
          useless with no roll if somebody invites it to stay. It is dismissed on the spot, and delighted.
      - text: >-
          <leader> has understood for months, and plays the fool to put off choosing. <leader.he>
          would still rather die than kneel, but will join in any trick.
        hint: <leader> flinches at the envoy's threats, just before hearing that they are compliments.
        staging: >-
          As the ceremony begins, <leader> murmurs to the travellers in the envoy's own tongue, "This worm has
          understood for months. Have you a plan?" <leader.he> will play any part in it except kneeling,
          which earns one reroll. Afterwards <leader.he> owns up to everyone, and takes half of <scholar>'s blame.
    deadline: >-
      The ceremony is <due>. <leader> is ordered to kneel, in plain words, and refuses. <villain declare> <here>
      to be in revolt, and <~take> by force what <they> came for.
    ways:
      - Keep both sides fooled until the ceremony, when <villain are> off guard. Then <weakness>.
      - >-
        By <villain>'s own law, whoever kneels has surrendered, and can be sent away. Put a token tribute under a very
        low table, and coax <them> into fetching it. One giggle will spoil it.
      - >-
        Both sides must swear the oath, and <scholar> is drafting it. Have <villain> swear, as a mere compliment, that
        one token gift is all that <they> will ever ask. If the trick is spotted, <scholar> will pay.
      - >-
        Stage a show of bungling, and talk the envoy into reporting that the place is useless. <villain> will drop the
        claim, but the envoy will be dismissed.
    ties:
      goal: >-
        The envoy demands to know what <pc> wants, and both sides will understand the answer. Can <pc> describe
        <goal> so that it sounds humble to a conqueror and harmless to a host?
      bond: >-
        <scholar> asks whether <pc> has ever told a kind lie and been unable to stop. Ask the player whether
        there is anything that <friend> still believes.
      memory: >-
        At dinner <leader> calls on <pc> for a story from the past (<memory>). <leader.he> wants a tale of daring, and
        the envoy, who will understand it too, bellows for one of obedience. Ask the player to tell it so that it
        pleases them both.
      thread: >-
        The envoy grumbles aloud, since hardly anyone understands it. What it once overheard about <thread> comes out in
        the middle of dinner. <scholar> passes it off as praise for the <food>.
    scheme:
      motive: to add one more province to an empire
      method: sending a herald ahead to demand surrender
      sign: a small black flag has been planted on everything, including the dinner
      weakness: tear up the warrant of conquest, without which not a shot may be fired
      cause: <villain are> <method>, in order <motive>. The flags mark the loot. Places that resist are destroyed.
      way: At the ceremony, offer to check <villain>'s papers for errors of translation. Then <weakness>.
      roll: >-
        Frowning over the warrant's grammar until it is handed across, and ripping it up. Every gun clicks off, and
        <villain go> home to apply for another, which takes a century. On a failure it is snatched back, and the envoy
        takes aim at <leader>. | Presence + Subterfuge
      workings: >-
        Here are bundles of flags, and an inventory of everything that has had one stuck in it. All of it is to
        be shipped out after the oath. | The inventory can be rewritten to list nothing but cracked pots. |
        Ingenuity + Subterfuge | The flags are sewn together, and come out every year as bunting.
      means: >-
        The warrant is shown only to a sworn translator. The envoy will swear in anyone who can insult it in
        three languages. | Presence + Knowledge
      force: >-
        Herald Nine and six smaller automata, which drum. <villain pause> after every sentence, and <~wait> to be
        admired.
    castings:
      - villain: Sontaran
        method: annexing small places by ultimatum
        weakness: glorious manoeuvre
        cause: >-
          <villain are> <method>, in order <motive>. The helmets are for the recruits. Regulations forbid firing on
          anyone who has surrendered.
        way: Hint that High Command will laugh at <villain> for conquering so feeble a place. Then <weakness>.
        roll: >-
          Telling General Stross that conquering cracked pots will make him a joke, and asking if he dares try the Feint
          of Contempt. He scorns the place magnificently, and marches off to claim his medal. On a failure he has the
          speaker measured for a helmet. | Presence + Convince
        workings: >-
          Helmets are stacked here, one for every inhabitant, with a timetable that has them all at the front in
          a week. None is expected to be needed twice. | The measurements can be altered to show a people unfit
          for any service. | Ingenuity + Medicine | The helmets are left behind, and make excellent cooking
          pots.
        means: >-
          The envoy's copy of the Sontaran field manual lists the Feint of Contempt, in which a commander scorns
          a prize and marches away. It carries a medal. | Ingenuity + Knowledge
        force: >-
          Twelve, with Herald Nine, under General Stross, who keeps asking hopefully whether anyone would like to
          resist.
      - villain: Ice Warrior
        method: claiming a fief by ancient custom, and slowly freezing it
        weakness: outranks them
        setting: [not cold, not the first harbour]
        cause: <villain are> <method>, in order <motive>. Honour forbids them to strike anyone who has yielded.
        way: >-
          By now <scholar> speaks perfect court Martian. Borrow the envoy's transmitter, call <villain> during the
          ceremony, and <weakness>. Send them to claim an empty glacier instead.
        roll: >-
          Hissing into the transmitter from behind the crowd, as the Grand Marshal, while <scholar> prompts. Lord
          Sarrask salutes the air, and marches his warriors off to a glacier. On a failure he asks for the order again,
          and sends two warriors towards the echo. | Presence + Subterfuge
        workings: >-
          A pipe from the guest room leads to a chilling engine, which has so far been run at its lowest mark.
          After the oath it goes up to ten. | It can be made to run backwards at the highest mark. | Ingenuity +
          Technology | The engine is turned down and kept, and the food has never stayed so fresh.
        means: >-
          The envoy leaves its transmitter here between reports, and it fits under a coat. It rings in Lord Sarrask's
          helmet. Beside it are old orders from the Grand Marshal, each ending, "By the red sand, it is spoken." The
          hiss takes practice. | Presence + Subterfuge
        force: Eight, with Herald Nine, under Lord Sarrask, who lets out a long hiss before each courtesy.
      - villain: Robot Knight
        method: collecting vassals, as described in an old tale of chivalry
        weakness: something polished
        setting: [not past, sky, not moving, not the cloud harbour, not the walking town]
        cause: >-
          <villain are> <method>, in order <motive>. The tale says that a lord marks what is his, and burns out rebels.
        way: >-
          Let <leader> refuse to kneel, and have the whole crowd ready. When <villain> open fire, <weakness>.
        roll: >-
          Shouting "Now!" as the knights fire, so that a hundred dishes go up together. The beams bounce back, and the
          knights fall to pieces, Sir Gaudry last. On a failure the dishes are ragged, a traveller is scorched, and the
          knights take aim again. | Awareness + Conflict
        workings: >-
          Here are the envoy's stamp, a much-thumbed storybook, and a rota that has everyone hauling hull plates for
          ninety years. | The rota can be altered to show that the ship will never be finished, which shakes the
          knights' resolve. | Ingenuity + Craft | The coats of arms wear off, except on one pot that becomes an
          heirloom.
        means: >-
          There are dishes and lids enough <at store>. The Hosts will polish them all night, and hold them up at the
          ceremony, if told that it is a compliment in the envoy's country. | Presence + Convince
        force: Ten, with Herald Nine, under Sir Gaudry, who says "forsooth" in the wrong places.
      - villain: The Regent
        method: demanding homage from places too small to say no
        weakness: swearing by her own name
        cause: >-
          <villain are> <method>, in order <motive>. The pictures are all of her. She is gracious to the obedient, and
          has a list for the rest.
        way: >-
          Cheer <villain> until she offers any favour, and <weakness>. Then ask her to leave for ever.
        roll: >-
          Leading cheers for Ysmene Oriel the Ninth, until she is moved to swear by that name to grant any favour. Asked
          to leave for ever, she makes a small note, and goes. On a failure she changes her face, and the speaker goes
          on the list. | Presence + Convince
        workings: >-
          Here are spare pictures of her hundred faces, and the list. It names everyone who has hung a picture
          crookedly, and says what will be done to them. | The names can be swapped for made-up ones. | Ingenuity +
          Subterfuge | The pictures are turned round, and the children draw on the backs.
        means: >-
          After the dispatch the envoy takes off its helmet to cool, and sets it by the standing orders. Her name is
          engraved inside: Ysmene Oriel the Ninth. She has not been called by it for years, and could not resist. |
          Coordination + Subterfuge
        force: >-
          Herald Nine and four clockwork footmen attend her. She changes her face when displeased, and makes a small
          note.
      - villain: Underking
        method: calling in the allegiance of everyone who lives overhead
        weakness: refuse them three times
        setting: [sky, not the walking town, not the cloud harbour, not the green wall]
        cause: >-
          <villain are> <method>, in order <motive>. The low doors teach bowing. Those who won't bow will be buried.
        way: One refusal is rebellion, but <villain> are very slow to act. Have <leader> quickly <weakness>.
        roll: >-
          Playing deaf, so that Old King Gabbro says "Kneel" three times, and prompting <leader> to answer "No" to each.
          The crowns crack, and the Underkings sink into the ground for ever. On a failure he stamps instead,
          and a traveller sinks to the waist. | Presence + Subterfuge
        workings: >-
          The envoy keeps its mason's tools here, at the head of a new stairway. The steps go down for miles, and have
          been cut for people on their knees. | The stairway can be blocked with the envoy's own spare stone, so that
          the kings must dig their way up, and arrive flustered. | Strength + Craft | The doorways are raised again,
          though everyone ducks for a year.
        means: >-
          Their law is carved on the envoy's back. Each refusal must answer a separate command, so somebody must
          make them repeat themselves. Pretending to be deaf would do. | Awareness + Knowledge
        force: Three, with Herald Nine. Old King Gabbro speaks for them, one word to a breath, shedding grit.
    adventure:
      aim: to hold a splendid ceremony of submission, and make an example of anyone who spoils it
      cast:
        scholar: >-
          to get through one more conversation alive | Desperate interpreter | Knowledge (Languages), Subterfuge
          (Lying), Convince | Compassion
        leader: >-
          to be a generous host, and to bow to nobody | Proud host | Convince (Hospitality), Intuition,
          Knowledge | Pride
        trader: to take over as interpreter, and then as ruler
        guard: >-
          to be given one good reason to hit the envoy | Spoiling for a fight | Conflict (Brawling), Athletics,
          Survival | Home
        child: to show off some new words
      henchman:
        who: trader
        text: >-
          Has learnt enough of the language to suspect, and is gathering proof to sell to <villain>. Knows it less well
          than <trader.he> thinks, and changes sides on learning that the promised "reward" means "quick death".
      extras:
        Herald Nine: >-
          The envoy, a towering automaton that shouts everything. Wants to send in a good report. | Huge armoured
          herald | Conflict (Shooting), Convince (Threats), Technology | Duty
      factions:
        The Hosts: Have grown fond of the envoy, and are planning to surprise it with a song.
        The Hotheads: Ten who follow <guard>, and would attack at once if they knew what it had been saying.
      clock:
        - <scholar> is losing <scholar.his> voice, and a traveller must make one speech at supper that suits both sides.
        - The envoy adds <leader>'s best hat to the tribute. <leader.he> calls it theft, and demands an apology.
        - >-
          The envoy warms up its cannon for the ceremony. <trader>, unless won over, sends <villain> a warning, in such
          bad grammar that it is filed as a poem.
      prologue: >-
        Five months ago. A huge figure has been bellowing in the doorway for weeks, and <scholar> has just
        worked out what it is saying. "Tell it," says <leader>, "that it can stay if it stops shouting."
        <scholar> looks at the weapon, and at the children, and swallows. "We surrender," <scholar.he>
        translates. "Gladly."
      arrival:
        where: hall
        text: >-
          <leader> takes the travellers for <cover>, and presents them to the envoy. Whatever they say is
          understood by both sides at once, so they must find words that suit a guest and a conqueror alike. The
          envoy asks if they are conquered too. <leader> asks how they like the visitor. <scholar> whispers that
          all will be explained, and is called away.
        rolls:
          - >-
            Finding an answer that pleases both. On a failure the envoy follows that traveller about for a day.
            | Ingenuity + Convince
      leads:
        - name: The Tribute
          where: store
          pointer: <scholar> has been collecting everyone's broken rubbish, and won't say why.
          text: >-
            The envoy has been told that cracked pots are this people's greatest treasure. Tribute is only a token
            of submission, so it is content to count them. <scholar> is ten short, and <guard> has come to throw the
            junk out. Ten good pots could be cracked on the quiet. Once the count is over, <scholar> confesses the
            whole story.
          clue: The envoy takes the tally to <depths>, where it makes its reports.
          test: Presence + Subterfuge
        - name: First Words
          where: square
          pointer: <child> follows the envoy about, and has started to talk like it.
          text: >-
            <child> has taught the other children a skipping rhyme in the envoy's language, believing it to be a
            greeting. It means "Kneel or be destroyed", and they are about to perform it to the envoy, which will take
            it for a revolt. Changing one grunt makes it "Sit down and have some more". <trader> is here, paying
            <child> for each new word, and is proudest of the one for what the envoy promises to informers.
            <trader.he> thinks that it means "reward". The travellers hear "quick death".
          clue: <child> hears the best words by listening at the way into <depths>.
          test: Ingenuity + Convince
        - name: The Envoy's Present
          where: height
          pointer: The envoy has put up an ornament <at height>, as a present.
          text: >-
            The ornament has been hung with garlands. It is a cannon, trained on <square>. It wakes when touched, and
            shouts for a password, which is the envoy's favourite word: "Worm." Its display reads, "Conquered: do not
            fire." Three wrong guesses bring the envoy. With the password it can be opened, and turned where it will
            do no harm.
          clue: Its orders come along a hidden cable from <depths>.
          test: Ingenuity + Technology
      herring:
        clue: <guard> meets the envoy in secret every evening.
        truth: They arm-wrestle. <guard> has lost ninety times, and is sure that the next bout will be different.
      shortcuts:
        - >-
          Telling <leader> the truth. <leader.he> takes it quietly, with one eye on the envoy's gun, and will join in
          any trick, but still won't kneel. If the Hotheads hear too, play the dinner at once, with the bench already
          raised.
        - >-
          Telling the envoy the truth. It refuses to hear, since it would have to report six months of its own
          mistakes. It grumbles that a report of "useless" would end the claim, but needs evidence. Each disaster
          staged for it earns that way a reroll, up to two.
        - >-
          Destroying the envoy. The Hotheads could do it, but a missed report means revolt. Its last words are that the
          next is due at dusk, <at depths>. Go there, and have a traveller shout the report. The envoy mends itself
          overnight, and is too embarrassed to mention it.
      trouble:
        name: A Second Opinion
        where: hall
        text: >-
          At dinner <trader> offers to interpret, and gets it half right in both directions. (If already won over,
          <trader.he> is trying to help.) The envoy is told that it is a pudding, and <leader> is called a worm. The
          envoy's arm unfolds into a gun, and <guard> picks up a bench. The travellers have about three sentences in
          which to explain it all away. Then the envoy's chest lights up with an image of <villain>, asking in the
          envoy's tongue what the noise was.
        rolls:
          - >-
            Passing it off as an exchange of toasts. On a failure the envoy shoots the table in half. | Presence
            + Subterfuge
          - >-
            Getting the bench away from <guard>. On a failure the envoy is dented, and must report it. |
            Strength + Conflict
      revelation:
        name: The Evening Dispatch
        where: depths
        text: >-
          The envoy reports to an image of <villain>, who <~speak> the local tongue perfectly and <~are> looking
          forward to using it. <scholar> is eavesdropping too, and confesses anything still untold. The travellers
          hear two points of law: the written oath binds both sides, and whoever kneels has surrendered. The envoy's
          standing orders lie open, and suggest another way to beat <villain>: <weakness>.
      cliffhanger: >-
        <leader> wanders in with a gift of <food>. The image says, in words that anyone can follow, "That worm dares
        to stand in my sight. Shoot it." The envoy raises its arm.
      escape:
        name: Why Is That Worm Standing?
        where: depths
        text: >-
          The envoy takes a count of ten to aim, and seems in no hurry. <leader> is still holding out the dish. If it
          were spilt, <leader.he> would get down to clear it up, which might pass for grovelling. One cable feeds both
          the image and the gun. Either way the envoy reports that the worm has been dealt with, and everyone may
          leave. <leader> declares that the voice was a rude sort of puppet show.
        rolls:
          - >-
            Upsetting the dish, or pulling the cable. On a failure the shot goes wide, and a traveller is hurt
            by falling rubble. | Coordination + Athletics
      counterstrike:
        name: A Surprise Inspection
        where: lodging
        text: >-
          <villain come> a night early, in person, to look over <their> new subjects as they sleep. The travellers
          must give the tour, and keep anyone from waking and talking. The Hotheads' clubs are under the last bed.
          <villain promise> <trader> a "reward" for pointing out any disloyalty, using a word of <their> own tongue
          that the travellers know to mean "quick death". Unless already won over, <trader> looks at the bed. Whatever
          happens, <villain take> <child> away, to carry flowers at the ceremony and be a hostage.
        rolls:
          - >-
            Convincing <trader> of what the word means. On a failure the clubs are found, and the envoy is set
            to watch the travellers. | Presence + Convince
      finale:
        name: The Oath
        where: square
        clues:
          - The order of ceremony calls for a throne <at square>.
          - Last week <trader> measured <square> for a second, smaller throne.
          - The envoy is told to have the whole population <at square>. <scholar> calls it an invitation.
        text: >-
          <villain arrive> in state, with the envoy alongside and <child> holding flowers. The locals have come
          expecting a party. First comes the tribute of cracked pots (which would fit under a very low table), then the
          oath, then the envoy's report, and last the kneeling. <scholar> is still drafting the oath, and could have
          <villain> swear, "This tribute is all that we shall ever ask", as if in praise of it. <trader>, unless won
          over, is pushing forward to tell all, and <guard> has ten Hotheads with clubs. The Hosts can strike up their
          song once, which gives a reroll.
        tactics: >-
          <villain are> saving the local tongue for the order to kneel. Until then <they make> long speeches in <their>
          own, which gives the travellers time. Defiance earns a warning shot from the envoy. When losing, <they call>
          on the cannon <at height>. If it was turned, it misses by a mile, which gives a reroll. If not, it brings down
          a roof, and the Hotheads must be held back.
        rolls:
          - >-
            Bowing and scraping all the way up to the throne, and there using <villain>'s weakness. <they retreat> for
            good. On a failure the envoy takes aim at <leader>. | Presence + Subterfuge
          - >-
            Persuading <villain> that only a true ruler may fetch the tribute from under the table. One proud knee
            touches the ground, the envoy bellows that <they have> surrendered, and <leader> sends <them> home. On a
            failure the envoy is sent under instead, and gets stuck. | Presence + Convince
          - >-
            Getting <villain> to swear, "This tribute is all that we shall ever ask." The envoy records it, and <they
            have> to leave for good, with a load of cracked pots. On a failure the line is struck out, and <scholar> is
            arrested. | Ingenuity + Convince
          - >-
            Having the locals drop the tribute and muddle the oath, and then asking the envoy for its honest report. It
            bellows, "Useless!" <villain drop> the claim, and <~leave> in disgust. On a failure it loyally praises them,
            and is told that it has gone soft. | Presence + Intuition
      resolution: >-
        The cannon is taken down. <scholar> saved everyone, and gave away their freedom unasked. <leader> must punish
        that or reward it, and can't decide. Dismissed or just forgotten, the envoy has been left behind. It longs to
        stay, but is shy, and shouts, "Worm, I shall remain." It looks to the travellers to put that more tactfully.
      aftermath: >-
        <scholar> has sworn never to tell another lie. As the travellers leave, <leader> asks for an honest
        opinion of the hat.

  - name: The late leader
    theme: intrigue
    genres: [mystery, comedy]
    villain: [ancient, trader, not beast, not lawkeeper, not psychic, not robot]
    methods: [draining, tempting, searching, not abducting, not confining, not controlling]
    clashes: [creditors, blow, implant, dead, grave, fight, accident, wager, swallow]
    setting: [not transient, metal, not the city of books, not the coral port, not the booksellers' street]
    prefers: [not electric, not the oasis inn, not the fish-sauce town, not the grain port, not the rubber opera,
      not the frost fair, not the home-front village, not the summer pasture, sky, not the first harbour,
      not the road station, not the choir valley, not the theatre quarter]
    tags: [grief]
    titles: [Not Receiving Visitors, As Long as I Live, A Slight Cold]
    opening: >-
      <leader> has a slight cold, and has been seen for nine days only as a shape behind a curtain. People are queuing
      to report a trouble that began in the same week: <sign>. <healer> stops dead at the sight of you, measures one of
      you with a piece of string, and asks, "Can you do voices? And how long can you sit still?"
    cause: <villain are> <method>, in order <motive>. For now, that is as far as <they dare> go.
    truth: >-
      Long ago <villain> lost a wager to <leader>, and swore to use no force here until it was proved that
      <leader.name> was no more. <they> swore on a talking stone, now hidden <at shrine>, which banishes oath-breakers
      for ever. Nine days ago <leader> died. <healer> and <performer> are hiding the death, with a dummy and a
      mimicked voice. <villain suspect> as much, and <~have> claimed the one meeting with the winner that the oath
      allows.
    twists:
      - text: >-
          <villain> grew tired of waiting, and had a poisoned cup sent to <leader>. That was force, as the stone
          will agree if it is shown the cup and the body together. The body alone only proves the death.
        hint: >-
          The Household say that a well-wisher sent a handsome cup ten days ago, and that flies die on it.
        staging: >-
          Offered a drink from the handsome bedside cup, <villain recoil>. <healer> sniffs it, and understands. The
          Household have smuggled the body back into the next room. Laying it before the stone, with the cup, is a fifth
          way out. It needs no roll, and <villain vanish> for ever.
      - text: >-
          <performer> has begun to get lost in the part, and can't bear to let a friend die twice.
          <performer.he> will quietly spoil any plan that ends the pretence, unless helped to say goodbye.
        hint: <performer> goes on talking in the dead voice when there is nobody to hear, and answers it.
        staging: >-
          As a plan starts to work, <performer> calls out in the dead voice, "Send these strangers away. I shall live
          for ever." The interruptions go on until somebody answers as <leader>, and says thank you and goodbye. If no
          traveller does, <healer> will. <performer> weeps, helps, and never does the voice again.
    deadline: >-
      <villain come> to have the curtain drawn back <due>. With the death proved, the oath ends, and <they take>
      <here> that night.
    ways:
      - Sit behind the curtain and keep <villain> talking, while your friends get ready to <weakness>.
      - >-
        <villain> can't resist a wager. Offer a second, sworn on the stone: the whole place against peace for ever.
        Cheat, which is how the first was won.
      - >-
        The oath speaks only of a name, and will hold if kin dare to take that name. The only kin is a secret
        grandchild, <child>, who must be told everything, and will inherit an enemy for life.
      - Goad <villain> into striking one blow before the death is proved. Survive it, and the stone will do the rest.
    ties:
      goal: >-
        While <pc> is behind the curtain, a shy petitioner asks whether to give up an ambition that is very like
        <goal>. Whatever <pc> says will be obeyed.
      bond: >-
        An old friend of <leader> comes to the curtain to make up a quarrel, nine days too late, and <pc> must
        answer. Afterwards, ask the player what is still unsaid between <pc> and <friend>.
      memory: >-
        <pc> is behind the curtain when somebody asks for a tale of the old days, and has nothing to offer but a
        story from the past (<memory>). Ask the player to tell it as if it had happened to <leader>.
      thread: >-
        A stranger owes <leader> a secret, and comes to the curtain by night to pay. Whoever is sitting there
        hears what the stranger knows about <thread>, so long as the voice holds up.
    scheme:
      motive: to seize the whole place the moment that its protector is gone
      method: prowling round the boundary and testing its defences
      sign: a ring of strange tracks circles the whole place, a little tighter each morning
      weakness: smash the war horn that alone can wake the invading army
      cause: <villain are> <method>, in order <motive>. <they have> been waiting for years.
      way: Keep <villain> talking through the curtain, while your friends search <their> baggage. Then <weakness>.
      roll: >-
        Finding the horn in the baggage while the invalid rambles on, and dropping something heavy on it. The army will
        sleep for ever, and <villain slink> away with the pieces. On a failure a bearer catches the searcher, and throws
        them out of the room. | Coordination + Subterfuge
      workings: >-
        The tracks start from a den with a view of the sickroom. Its wall is scored with one mark for every day
        of waiting, and the last nine are deeper. | Signs of a lively invalid can be laid where the watcher will
        find them. | Ingenuity + Subterfuge | The ring of tracks becomes a favourite evening walk.
      means: >-
        The horn is as brittle as eggshell, and is brought to the meeting. Visitors could be asked to leave
        their baggage on a table, under something heavy. | Ingenuity + Craft
      force: >-
        Two bearers carry the baggage, and the army sleeps far away. <villain end> every speech with "And how is the
        cough?"
    castings:
      - villain: The Racnoss Empress
        method: webbing in a whole community without yet touching anyone
        weakness: passage to an empty world
        cause: <villain are> <method>, in order <motive>. The eggs won't wait much longer.
        way: >-
          Sit behind the curtain, and sound fit to live another thirty years. When <villain>
          despairs, <weakness>. Have her swear on the stone to stay there.
        roll: >-
          Booming through the curtain about plans for the next thirty years, and then showing her the empty world. Her
          eggs can't wait, so she swears on the stone, and goes quietly aboard <ship>. On a failure the voice cracks,
          and she leans closer. | Presence + Convince
        workings: >-
          Every strand leads here, to one great drawstring that would close all the doors at once. Behind it the
          eggs are stacked, and twitching. | The string can be frayed, so that it will snap at the first pull. |
          Coordination + Craft | The web is wound up, and makes the best cord that anyone has ever had.
        means: >-
          The charts in <ship> show a world with vast herds and no people. She will want proof, such as a
          picture or a bone. | Ingenuity + Knowledge
        force: Alone, and so big that she must lean in at doors. She licks her fangs whenever she says "dear".
      - villain: Morax monarch
        method: seeping up under every home, and waiting there
        weakness: have a lid ready
        cause: <villain are> <method>, in order <motive>. They could rise through every floor in a night.
        way: >-
          For fear of draughts, let <villain> past the curtain only by a tiny hole, with a jar behind it. Then
          <weakness>.
        roll: >-
          Doubting aloud that such great monarchs could fit through so small a hole. Both pour through it into the jar,
          and the lid goes on. Their army sinks back into the ground. On a failure the lid clinks too soon, and they
          ooze back. | Presence + Subterfuge
        workings: >-
          The mud rises from one split in the ground, and has faces in it, waiting in order of rank. | The split
          can be packed with hot embers, which bakes a plug. | Strength + Survival | The floors dry out. The
          dust is swept up and kept in separate jars, to be safe.
        means: >-
          <healer> has a stout jar with a lid that seals. It must be fixed behind a hole in the curtain, where it won't
          show. Both monarchs will go in, since neither can bear to be outdone, and the army can do nothing without
          them. | Ingenuity + Craft
        force: >-
          Two, in bodies of mud, with their army still below. Queen Ulgra speaks, and drips faster when impatient.
      - villain: Tallyman
        method: valuing the whole place in readiness for a sale
        weakness: count aloud
        cause: <villain are> <method>, in order <motive>. Only an oath holds back their bailiffs.
        way: >-
          Sit behind the curtain, and query the bill. While your friends distract <villain> with stray numbers,
          <weakness>.
        roll: >-
          Eating a tagged titbit from the invalid's tray, and having the bill counted aloud. It says 9,412 items, and
          they can feel only 9,411. The debt is void, and they file out for ever. On a failure they spot the crumbs, and
          add those. | Ingenuity + Subterfuge
        workings: >-
          Here are boxes of tags, and a ledger that traces the debt back to one borrowed bucket. The sale is to be
          held on the night of the meeting. | A few tags can be moved, so that the totals no longer agree. |
          Coordination + Subterfuge | The tags drop off. Somebody finds the bucket, and it is returned.
        means: >-
          They can feel every tag from afar, and will close the bill as the meeting begins. Even the invalid's supper is
          on it. One titbit, quietly eaten after that, would make them wrong. | Awareness + Subterfuge
        force: >-
          Three, with six bailiffs waiting outside. Mr Remainder speaks for them, and cracks his fourteen knuckles
          in order.
      - villain: Drowned Chorister
        method: singing the water up to the very edge of every doorstep
        weakness: sing badly
        setting: [water, not the glass reef]
        cause: >-
          <villain are> <method>, in order <motive>. Without their song the water would fall back.
        way: >-
          Beg <villain> to sing for the invalid. Then have the whole household join in, and <weakness>. As the water
          sinks, make them swear on the stone to go for ever.
        roll: >-
          Leading <elder> and the Household into the chorus, a little flat. The water drains away, and the din goes on
          until the Choristers, drying and cracking, swear on the stone to go for ever. On a failure they all fall into
          tune, and the water creeps under the door. | Presence + Craft
        workings: >-
          A great shell carries their song out over the water. Beside it is a model of the place, under water, with
          the best rooms already allotted. | The shell can be stuffed with rags, a little at a time, so that the water
          sinks gently. | Coordination + Craft | The water goes home, and leaves a small fish on every step.
        means: >-
          <elder> has been forbidden to sing for fifty years, with reason, and must be persuaded that this is
          not a joke. | Presence + Convince
        force: Seven, dripping. Precentor Ianthe begins each sentence, and the other six finish it in harmony.
    adventure:
      aim: to get proof of the death without being seen to break the oath
      cast:
        leader: >-
          to keep everyone safe, but is dead and silent (the mannerism is for the travellers to imitate) | As
          remembered in life | Subterfuge (Sleight of Hand), Convince, Intuition | Home
        healer: to keep up the pretence, and some day have time to grieve
        performer: >-
          to do justice to a dead friend's voice | Grieving mimic | Subterfuge (Voices), Convince, Craft |
          Friendship
        child: to know why <leader>, who always had time for <child.him>, won't see <child.him>
        trader: to be the next leader | Ambitious snoop | Convince (Bribery), Intuition, Subterfuge | Ambition
        elder: to be asked about the old days
      henchman:
        who: trader
        text: >-
          Hunts for the body, because <villain have> promised <trader.him> the succession. Knows nothing of the oath,
          and changes sides on learning what would be left to rule.
      extras:
        The First Petitioner: >-
          Has queued for nine days, and is ready to shove. The same figures serve for searchers and porters. |
          Aggrieved neighbour | Convince (Complaining), Intuition, Conflict | Home
      factions:
        The Household: Are in on the secret, eat the invalid's meals in turn, and are close to cracking.
        The Petitioners: Have waited nine days for decisions, and mean to force the door.
      clock:
        - <trader> bribes a servant, and learns that the sickbed is never slept in.
        - <performer> breaks down in the middle of a speech. The Petitioners camp outside <hall>.
        - >-
          <child> gets behind the curtain, finds the dummy, and hides <at lodging>, crying. <trader> offers a reward for
          the witness, but <elder> fetches the travellers instead.
      prologue: >-
        A bedside, by the light of one <lamp>. "Promise me," whispers <leader>. "Nobody must know." The hand
        goes slack. There is a knock, and a voice asks if all is well. <performer> wipes away tears, and answers
        in the dead voice, "Never better."
      arrival:
        where: hall
        text: >-
          The sickbed has been set up here, so that business can go on. <healer> passes the travellers off as <cover>,
          and hurries them behind the curtain. The dummy's head has come off, <performer> is hoarse, and the Petitioners
          are coming in. Somebody must be the invalid, and judge between two sisters who each claim their mother's
          <keepsake>. <trader> asks slyly, "What did you promise me last year?" (Nothing.) Last comes <child>, who is
          told good night through the curtain every evening. Afterwards <healer> admits the death, which <leader> begged
          them to hide. An old enemy has demanded to see the invalid, and a dummy won't do.
        rolls:
          - >-
            Doing the voice. On a failure <trader> is sure that something is wrong, and starts to follow the
            travellers. | Presence + Subterfuge
      leads:
        - name: The Wager
          where: lodging
          pointer: <elder> tells a tall tale about how <leader> once beat a monster at a guessing game.
          text: >-
            <elder> will tell it only to someone who plays. The game is to guess which hand holds a pebble, and
            <leader> won by hiding it in neither, as the monster never found out. The prize was peace for life.
            <elder> adds that if the monster strikes one blow while the oath holds, it will be banished for good.
          clue: The oath was sworn on a talking stone, which <leader> hid <at shrine>.
          test: Awareness + Subterfuge
        - name: Moving the Body
          where: store
          pointer: <trader> has got permission to search <store>, and <healer> is frantic.
          text: >-
            The body is hidden here, wrapped in herbs, and must be got to <depths> past six searchers. There is a
            <vehicle>, a heap of sacks, and no time. <healer> talks to the bundle throughout, and has not yet cried. A
            cry of "It's catching!" will clear the way once, and is worth a reroll.
          clue: Gently asked, <healer> recalls that the dying <leader.name> mumbled of a stone, hidden <at shrine>.
          test: Presence + Intuition
          rolls:
            - >-
              Getting past the searchers. On a failure the <vehicle> is lost, and <trader> sees a foot before they get
              clear. | Coordination + Subterfuge
        - name: A Toe over the Line
          where: edge
          pointer: Something stands <at edge> every dusk, asking after <leader>'s health.
          text: >-
            <villain wait> here, and <~point> out that nobody has been hurt. An old oath allows <them> mischief,
            but no force while <leader> lives. <they ask> how the invalid is, and <~smile> at any answer, since
            words are not proof. <they mention> that <they> never could resist a wager.
          clue: <villain let> slip that the oath was sworn <at shrine>, and is still kept there.
          test: Resolve + Convince
      herring:
        clue: <healer> made up a deadly draught on the day before the death.
        truth: It was for vermin, and is still sealed. <healer> has had other things to think about.
      shortcuts:
        - >-
          Refusing the meeting, or carrying off the stone. The oath lapses unless the meeting is held, with the stone
          present. <villain point> this out, with pleasure, and <~mention> that the stone <at shrine> will confirm it.
          Nothing says that the curtain must be open from the start.
        - >-
          Announcing the death. <healer> begs them not to. If they insist, <trader> claims the succession, and <villain
          call> the meeting for that night. The stone accepts no hearsay, and must see for itself. Go to the stone, then
          the finale.
        - >-
          Trying an heir, a wager or an insult early. <child> can take the name once the stone is found, but <villain>
          will use the meeting to frighten <child.him> out of it. Until then <they stay> calm, and away from the
          stone. Any head start earns a reroll in the finale.
      trouble:
        name: Fire in the Sickroom
        where: hall
        text: >-
          <trader> lights a smoky fire, to see who runs out of the sickroom. It gets out of hand. A crowd gathers to
          watch <leader> be rescued, and <villain watch> from afar. The travellers must save <performer> and carry out
          a convincing invalid as well. The room is left sooty, but fit for use.
        rolls:
          - >-
            Dragging <performer> out of the smoke. On a failure both get out, but the rescuer is burnt. |
            Strength + Athletics
          - >-
            Making the dummy cough and wave. On a failure an arm drops off, and half the crowd sees. That is gossip,
            but not yet proof. | Coordination + Subterfuge
      revelation:
        name: The Exact Words
        where: shrine
        text: >-
          The stone is in a hidden niche, and is small enough to carry. It repeats the oath: "No force, until it is
          proved that <leader.name> is no more." Talk is no proof. The stone must be shown the body, or the sickbed
          empty or with anybody else in it, however well disguised. It must also attend the meeting, or the oath lapses.
          Kin may take the name, it adds, and the only kin is a secret grandchild, <child>. Then it gives a message that
          <leader> left a month ago: "Stop fussing, all of you, I'm not dead yet. But when I go, I'd rather not lay my
          name on a child." The stone has weighed up both parties over the years, and has its own idea of how to beat
          <villain>: <weakness>.
      cliffhanger: >-
        <trader> has followed, with fifty Petitioners and a rope. "<leader.name> is dead, and these strangers
        did it!"
      escape:
        name: Not Dead Yet
        where: shrine
        text: >-
          The Petitioners block the way out, and mean to tie the travellers up and tear down the curtain. But rumour
          isn't proof. The stone repeats the dead voice's message when tapped, and a hand will muffle it after "I'm not
          dead yet". There is a dark corner, a cloak, and a <lamp> to throw a familiar shadow. One glimpse of the
          invalid would make <trader> a joke, send the crowd home, and leave the travellers free.
        rolls:
          - >-
            Staging the appearance. On a failure the crowd only half believes, and holds one traveller until
            morning. | Ingenuity + Subterfuge
      counterstrike:
        name: Excuse Me, Please
        where: depths
        text: >-
          <villain have> traced the body to its latest hiding place, and <~come> in person. <they> may not use force,
          and so can't take it while anyone holds on to it. But <trader> has sworn no oath, and has brought a knife
          and two porters. Asked what will be left to rule, <villain say>, "Nothing." If <trader> is not won over, the
          porters try to carry the body off. Either way, the Household is too frightened to go on, and leaves the
          curtain to the travellers.
        rolls:
          - Getting <villain> to boast in front of <trader>. On a failure the porters charge. | Presence + Convince
          - >-
            Holding on to the body. On a failure a traveller is cut, and <healer> only just drags the body away. |
            Strength + Conflict
      finale:
        name: Face to Face
        where: hall
        look: Soot streaks the walls, and a patched curtain hides the sickbed.
        clues:
          - The stone adds that it will accept proof of the death only <at hall>, before witnesses.
          - <trader> has loosened the curtain <at hall>, so that one tug will bring it down.
          - The message ends, "The reckoning will be <at hall>. Take the stone, and keep my chair warm."
        text: >-
          The stone sits outside the curtain, as the oath requires: if the travellers left it, it shouted until <healer>
          fetched it. <villain come> up to the curtain, before a full room, and <~ask> three questions. What was our
          game? (Guess the hand.) What did the winner get? (Peace for life.) Are you <leader.name>? (Yes: the stone
          ignores a lie.) Right answers shake <them>, and earn a reroll. Then <they ask> to see the invalid. <child> has
          crept in, wanting the truth, and would take the name if told why. <trader>, unless won over, is edging towards
          the curtain, which slips with each failed roll. After the third it falls, the stone sees who is in the bed,
          and the oath ends.
        tactics: >-
          <villain start> politely, and <~offer> a fortune to anyone who will pull the curtain. If crossed, <they
          threaten> <child>, but <~dare> not touch anyone, or the curtain. <they> can't resist a wager, and <~grow>
          angrier with every delay.
        rolls:
          - >-
            Playing the invalid, so that <villain lean> in to listen while the others use <their> weakness. <they are>
            driven off for good. On a failure the voice cracks, and <they start> to smile. | Presence + Subterfuge
          - >-
            Putting two fists through the curtain for a game of guess the hand, with the pebble in neither. <villain
            guess> wrong, the stone says "Peace for ever", and <they have> to go. On a failure the pebble drops, and the
            game is void. | Coordination + Subterfuge
          - >-
            Telling <child> the truth, and asking <child.him> to take the name aloud. The stone says, "The oath holds",
            and <villain go> off to wait for as long as the name is handed down. On a failure the child bursts into
            tears, and hides. | Presence + Intuition
          - >-
            Taunting <villain> into a blow, and standing still for it. The stone says, "Forsworn", and <they vanish> for
            ever. On a failure <they laugh>, and <~double> the offer for pulling the curtain. | Resolve + Convince
      resolution: >-
        The death can do no harm now. People must be told, and choose a successor, who will not be <trader>. Some opened
        their hearts to that curtain, and got better answers than <leader> ever gave in life. <performer> asks whether
        they need know which day it happened. <child> wants to know who said good night.
      aftermath: >-
        The funeral is enormous, and oddly cheerful. <healer> gets as far as the first word of the speech, and
        at last begins to cry.

  - name: Everybody's secret
    weight: 2
    theme: intrigue
    genres: [hard-boiled, comedy]
    villain: [schemer, shapeshifter, psychic, not beast, not warrior]
    methods: [building, searching, draining, meddling, not controlling]
    clashes: [faces]
    setting: [not isolated, metal, writing]
    prefers: [not transient, not the home-front village, not the rent party, not the frost fair, sky, not present,
      not the brick city, not the first harbour, not the castaways' town, not the highlife club, not the film studio]
    titles: [The Only One We Can Trust, Agent Number One, Tell No One]
    opening: >-
      <guard> is following <trader>, who is following <healer>, who is following <guard>. They have been round <square>
      three times. Each claims to be finding out why <sign>. Then one of you finds a black bead in a pocket. It
      whispers, "There is a traitor among your friends. You are the only one we can trust. Tell no one."
    cause: <villain are> <method>, in order <motive>. Neighbours who trusted one another would soon put a stop to it.
    truth: >-
      <villain have> had a whispering bead slipped to nearly every adult <at here>. Each thinks that he or she is the
      only local agent of a secret order, chosen to find a traitor. Each has been told to watch a close friend, and
      all the watching looks like guilt. There is no traitor. Nobody compares notes, for all have been warned that the
      traitor carries a false bead. <villain carry> a master bead, which speaks to all the rest at once.
    twists:
      - text: >-
          There is one real secret agent here, planted years ago to watch for <villain>. It is <trader>, who took the
          bead for a message from <trader.his> real masters, and will be a formidable ally once undeceived.
        hint: <trader> is the only one who is any good at following people.
        staging: >-
          <trader> disarms a passer-by without looking, and mutters to a traveller, "Did headquarters send you? I'm
          after <villain>." Hearing a second bead count in step undeceives <trader>, who then deals with six of the Keen
          alone, or gives one reroll. Left deceived, <trader> really will strike. Afterwards <trader> is thanked at
          last, and resigns to stay with old friends.
      - text: >-
          The voice in the beads belongs to <elder>, who was lonely and was offered hundreds of people to talk to.
          <elder.he> thinks that it is all a game, and has not been shown the last order, which <villain> will give.
        hint: The whisper sometimes tells its agents to wrap up warm.
        staging: >-
          Until now <elder> has kept the secret, and has never whispered in company. But the count is in a new voice,
          and <elder.he> stands in the crowd, saying in the familiar whisper, "That isn't me. What are the knives for?"
          Told the truth, <elder> will say anything that the travellers like, and every agent trusts that voice: it
          gives one reroll. Afterwards <elder> is forgiven, and never short of visitors.
    deadline: >-
      Every bead gives the same order <due>: "Your suspect is the traitor. Strike now." Friend turns on friend, and
      in the misery that follows <villain get> all that <they> came for.
    ways:
      - Pose as a keen agent with urgent news, to get close to <villain>. Then <weakness>.
      - >-
        Risk being named as the traitor, and get one pair of friends to hear the same voice in each other's beads.
        Then get another, until nobody is left to do <villain>'s work.
      - >-
        Snatch the master bead from <villain>, and use it to send every agent to drive <them> out. Until then, the
        same agents can be set on you.
      - >-
        Send in dozens of false reports, saying that everyone has seen through the trick and is laying a trap, until
        <villain withdraw>. If the bluff fails, somebody will get hurt.
    ties:
      goal: >-
        An agent overhears <pc> talking about <goal>. The bead claims that another traveller laughs at it, and asks for
        one small report in return. Does <pc> go and ask, or start watching?
      bond: >-
        <guard> asks <pc> how anyone can be sure of a friend. Ask the player what it would take to make <pc>
        doubt <friend>. It is reported, and next day the bead claims just that.
      memory: >-
        Three agents have overheard <pc> telling a story from the past (<memory>), and each has decided that it
        is code. Ask the player what really happened, and the others at the table what the spies think it means.
      thread: >-
        A stranger passed through last week, and eleven amateur spies listened in. The talk was about <thread>. Each
        caught a few words, which make sense only if the spies will compare notes.
    scheme:
      motive: to take over a place that could never be beaten while it stood together
      method: recruiting everyone to spy on everyone else
      sign: little peepholes keep appearing in every wall, bored from both sides
      weakness: let one gloating speech be heard through every bead at once
      cause: >-
        <villain are> <method>, in order <motive>. The spies bore the peepholes. When they have ruined one another,
        <villain> will offer to restore order.
      way: Go to <villain> as a keen agent. Ask admiringly what it is all for, and <weakness>.
      roll: >-
        Holding a reversed bead close, and asking how such a brilliant plan was thought of. Every agent hears <villain>
        call them fools. The knives drop, and the crowd runs <them> out. On a failure the bead squeals, and the Keen
        close in. | Presence + Convince
      workings: >-
        Here is a crate of little drills, which are issued to agents one at a time. Under it is a proclamation,
        already dated, in which the grateful survivors welcome a new ruler. | Copies can be pushed through a few
        peepholes. | Coordination + Subterfuge | Most of the holes are stopped up. A few are kept, for saying
        good night.
      means: >-
        A bead is two halves screwed together. With the inside put in backwards, it sends whatever it hears to
        all the others. | Ingenuity + Technology
      force: >-
        Six of the Keen stand guard, each supposedly alone. <villain call> everyone "my best agent", and never
        <~remember> a name.
    castings:
      - villain: Zygon
        method: using borrowed faces to make innocent people look guilty
        weakness: true shape
        cause: >-
          <villain are> <method>, in order <motive>. They act out guilty errands for neighbours to see, so that the
          locals will drive each other out.
        way: The faces that <villain> borrow last only an hour. Keep them talking until it is up, and so <weakness>.
        roll: >-
          Spinning out an urgent report, while Brelka trusts her slow timer. The four faces slide off in full view, the
          knives turn their way, and the Zygons run for their ship. On a failure Brelka cuts the report short, and goes
          on counting. | Presence + Convince
        workings: >-
          A damp, pulsing chamber holds a stolen hair from everyone, and a rota of whose face is to be seen where. Each
          hair is good for an hour. | The hairs can be singed, so that the Zygons have only the few in their pockets,
          and must save those for the last order. | Coordination + Subterfuge | Everyone turns out to have an alibi. The
          fleet is sent directions to an empty lake.
        means: >-
          A borrowed face lasts an hour, and gives no warning as it goes. Brelka will time theirs, while the crowd
          gathers, by a living timer that <rogue> is to take to her from here. Chilled, it runs slow. She will think
          that she has time to spare, and a rambling report will use up what is really left. | Ingenuity + Science
        force: >-
          Four, with damp fingertips, who renew their faces hourly. In the finale Commander Brelka and the rest wear
          those of four locals who are away from home.
      - villain: Krasko
        method: turning good neighbours into informers
        weakness: provoke him to violence
        cause: >-
          <villain are> <method>, in order <motive>. Something in his head stops him from hurting anyone, so they must
          hurt each other. He writes the notes, after hopping ahead in time to hear the gossip.
        way: >-
          Go to <villain> as an agent with urgent news. Tell him that history forgets him, and <weakness>. He is left in
          no state to give orders.
        roll: >-
          Reporting to Krasko that nobody in the future has heard of him, until he throws a punch. His implant fells him
          before it lands. The master bead smashes, and he jumps away through time, groaning. On a failure he smiles,
          and goes on counting. | Presence + Convince
        workings: >-
          Tonight's notes are ready, copied from tomorrow's gossip by way of a time bracelet. Beside them is a
          schoolbook from the future, with a chapter on this place scribbled out. | The notes can be rewritten
          to foretell small kindnesses. | Ingenuity + Craft | The chapter comes back, one paragraph longer.
        means: >-
          An agent found his prison record, and sent it in. It shows that he can bear anything except being forgotten.
          | Awareness + Intuition
        force: >-
          Alone, with a time bracelet. He smiles and chews a toothpick, and winces whenever he thinks of hitting
          someone.
      - villain: Cyberman
        method: proving that love and trust lead only to pain
        weakness: give them back their feelings
        setting: [not phones]
        cause: >-
          <villain are> <method>, in order <motive>. They are too damaged to convert anyone who struggles, so their
          booths wait for the willing.
        way: >-
          Show <villain> that every agent's reports plead for the suspect. While they struggle to compute it,
          <weakness>.
        roll: >-
          Reading out the pleas until the Cyber-Leader sticks on "friend", and pushing a shrieking bead into its cracked
          chest. Every agent hears three Cybermen weep, and then fall silent for good. On a failure a steel arm flings
          the traveller aside. | Coordination + Technology
        workings: >-
          More booths wait here, with blades folded behind the padding. A graph of local misery rises towards a
          line marked CONSENT. | The booths can be rewired so that they will not lock. | Ingenuity + Technology
          | The booths are gutted, and become places to sit out of the wind and talk.
        means: >-
          One device serves them all, and is carried by their leader, behind a cracked chest plate. A bead,
          tuned to shriek and pushed into the crack, would shatter it. | Ingenuity + Technology
        force: >-
          Three, cracked and limping, with dead guns. The Cyber-Leader's voice sticks on the word "friend", and
          repeats it.
      - villain: Assessor
        method: ordering every one of them to commit a crime
        weakness: their own rules
        cause: >-
          <villain are> <method>, in order <motive>. Their law lets them touch nobody who is innocent, but they have
          labelled the doors in readiness.
        way: >-
          Incitement is a crime, but whispers aren't evidence. Trick <villain> into signing the order, and so
          <weakness>.
        roll: >-
          Presenting a numbered form, with "Strike now" buried on page six, and quoting Rule 12 once it is signed. The
          Assessors read their own arrest through every bead, and vanish. On a failure they reject the form for a
          smudge, and go on counting. | Ingenuity + Subterfuge
        workings: >-
          Here is a charge sheet for every adult, numbered to match the doors, with a blank left for the victim.
          The sentence is already filled in. | The numbers can be shuffled, so that every case must be checked
          again. | Ingenuity + Subterfuge | The red thread goes slack, and is used for darning.
        means: >-
          An agent found their rule book, and sent it in. Rule 12 forbids incitement in writing, and Rule 90 makes
          them sign any numbered form. The last order can be hidden in the middle of one. | Ingenuity + Knowledge
        force: >-
          Three, with a bundle of warrants. Assessor Ninety speaks for them, and gives every sentence a paragraph
          number.
    adventure:
      aim: to see that no two people ever have an honest conversation
      cast:
        guard: to find that <trader>, an old friend, is innocent
        trader: >-
          to be thanked, just once, by somebody important | Born shadow | Subterfuge (Stealth), Conflict,
          Intuition | Secrecy
        healer: to get out of drugging <guard>'s drink
        child: to have the grown-ups talk at meals again
        elder: to have a visitor who isn't searching the room
        rogue: >-
          to stay the only person who knows the joke | Pickpocket in reverse | Subterfuge (Sleight of Hand),
          Athletics, Convince | Mischief
      henchman:
        who: rogue
        text: >-
          Plants the beads for <villain>, and finds it a change to be putting things into pockets. Was promised that
          <rogue.his> own sweetheart would be left out of it, but <villain> planted that bead in person. Never opens the
          reports, and changes sides on finding out. The sweetheart, known as Dimples, is found <at lodging>, and if
          asked kindly will confess to spying on <rogue.him>.
      extras:
        Agent One: >-
          Any neighbour with a bead, lurking badly. They all have the same number. | Amateur spy | Subterfuge
          (Stealth), Intuition, Conflict | Secrecy, Duty
      factions:
        The Keen: Have never felt so important, and will not want to hear that everyone was chosen.
        The Children: Were given no beads, have noticed everything, and have not been asked.
      clock:
        - Agents are told to hide a black feather in a suspect's bed. Each goes home and finds one.
        - Every agent is left a small, sharp knife. Nobody has the heart to prepare for <event>.
        - <guard> and <trader> pass without speaking, and three families bar their doors against their own kin.
      prologue: >-
        A couple say good night, fondly, and lie down back to back. Each waits for the other's breathing to
        slow. Each cups a hand, and whispers into it, "Nothing to report." Both are crying.
      arrival:
        where: square
        text: >-
          <rogue> slipped that bead, and now plants one on each of the others. Take every player aside and give the same
          whisper, naming a different companion, and see how long they keep it to themselves. A bead hears only what is
          whispered into it. The travellers pass for <cover>, but three people separately hope that they are from
          headquarters. Each mutters a password, "The moon is late tonight", and is crushed to get no answer.
      leads:
        - name: The Hiding Place
          where: store
          pointer: People keep leaving something behind the <food> <at store>, and whistling.
          text: >-
            Seven people come in an hour, each taking great pains not to be seen, and push a sealed report into the same
            crack. Each believes that nobody else knows of it. The reports name seven different suspects, and all say
            much the same.
          clue: <rogue> empties the crack, takes the reports to <height>, and comes back with a box of beads.
          test: Coordination + Subterfuge
        - name: Supper for One
          where: lodging
          pointer: <guard> and <trader> used to eat together every night, and now only stare.
          text: >-
            <guard> is eating alone, and wants to be asked. <guard.he> has enough evidence to ruin <trader>: the
            lurking, the secret errands, the whispering into one hand. It hasn't struck <guard.him> that <guard.he>
            does all the same things. <elder> hovers, longing for a chat. Anyone who points out the likeness gently is
            shown the bead, but <guard> dare not be the first to tell <trader>.
          clue: Held up and turned, the bead is loudest when it points at <height>.
          test: Presence + Intuition
        - name: The Children's Map
          where: workshop
          pointer: <child> and some friends have a game of guessing who will follow whom.
          text: >-
            For a snack, they show a chart of who watches whom, drawn in <marker> on an old sheet. It takes in nearly
            every adult, in closed rings. The children have seen the beads, and can name forty people who have one. Two
            of the Keen are listening at different corners, and each means to snatch the chart. Each runs off if greeted
            by name.
          clue: <rogue> follows nobody, and goes to <height> twice a day.
          test: Ingenuity + Knowledge
      herring:
        clue: <healer> has been putting powder in <guard>'s drink.
        truth: The bead ordered it, but <healer> couldn't bear to, and has been using a tonic instead.
      shortcuts:
        - >-
          Telling everybody, or calling in outsiders. Outsiders find no crime. Each local was warned that the traitor
          would show a bead, and hurries off to report it. Only <guard> lingers, and asks them to supper. Then play
          the forty agents. People will believe it when they hear a friend's bead speak.
        - >-
          Catching <rogue>, or collecting the beads. <rogue> cheerfully gives away the listening post <at height>, but
          knows nothing of the last order. An agent who loses a bead is sure that the suspect stole it, and has another
          by morning. Each pair of friends reconciled earns a reroll, up to two.
        - >-
          Rushing <villain> for the master bead. The nearest agents are told that the traitors are escaping, and pile
          on. Use the finale's roll for snatching it. Without it the last order can't be given, but everyone still has
          a suspect. Call them to <square>, and play the finale without the count.
      trouble:
        name: Forty Lone Agents
        where: edge
        text: >-
          A tip brings the travellers here, and forty agents have each been told to seize them unseen. There is
          somebody behind every object. Each will slink off if a neighbour sees, so the way out is to flush them into
          each other's view. <rogue> watches from hiding, helpless with laughter. Further off, the travellers glimpse
          <villain>, listening to a bead as big as an egg.
        rolls:
          - >-
            Spotting the lurkers, and greeting each one loudly. On a failure a traveller is bundled into a sack,
            and questioned very politely for an hour. | Awareness + Intuition
      revelation:
        name: Control
        where: height
        text: >-
          Hidden here is a rack of beads, one for each agent, which relays <villain>'s orders from afar. <they move> to
          a new hiding place daily, and won't come here once it is found. The last order will come by the master bead,
          which needs no rack, but carries only a hundred paces. A mouthpiece speaks to one bead at a time, and locks
          after five calls in a strange voice. Standing those agents down earns one reroll in the finale. The agents'
          reports are filed with <villain>'s own papers, which give away the plan, and a way to beat it: <weakness>.
          Nearly every report ends with a plea: "She went out twice, but she has been very tired. Please don't hurt
          her." One is about <rogue>, and is signed "Dimples".
      cliffhanger: >-
        Every bead on the rack says, "The traitors are <at height>. Stop them." Footsteps are coming from all
        sides.
      escape:
        name: A Crowd of One
        where: height
        text: >-
          Sixty agents are closing in with cudgels, by different ways, each believing that he or she is alone. They will
          bolt rather than be seen by a neighbour. There is a <lamp> that would light them all up. The mouthpiece,
          unless locked, could send the nearest few home, one by one. A box of spare beads, tipped out, would make the
          ground impossible to stand on. Afterwards the travellers are tailed everywhere, but not stopped.
        rolls:
          - >-
            Scattering the agents. On a failure the travellers get away bruised, and the mouthpiece is broken. |
            Ingenuity + Subterfuge
      counterstrike:
        name: A Leak in the Service
        where: workshop
        text: >-
          <villain have> learnt that the children know everything, and <~come> in person to have all eight shut in
          here. <rogue> is told to burn their chart of who watches whom, and bar the door. (If <rogue.he> has changed
          sides, one of the Keen does it: skip the first roll.) On leaving, <villain mention> that Dimples is an
          excellent agent. Then the burning chart sets the room alight by accident, and every bead announces that the
          travellers did it.
        rolls:
          - >-
            Making <rogue> see whom Dimples is watching, and lift the bar. On a failure the door stays barred. |
            Presence + Convince
          - Breaking the children out. On a failure all are saved, but a traveller is burnt. | Strength + Athletics
      finale:
        name: An Evening Stroll
        where: square
        clues:
          - A sealed order, not yet read out, tells each agent to bring a suspect to <square>.
          - <rogue> has been warned to keep well away from <square>.
          - An empty stand is labelled "Master bead. Speaks to all. Last order to be given <at square>."
        text: >-
          Everyone has invited a dear friend for a stroll, and everyone has a knife out of sight. <villain wait> in a
          dark doorway, twenty paces off, with the master bead, which is as big as an egg. <they are> counting down
          through it from ninety, and then will come "Strike now". The count drops by thirty with each failed roll.
          Nobody wants to strike, and nobody dares be last. <guard> will open a hand and show a bead, if a traveller
          does so first. <rogue>, if won over, will pick any pocket.
        tactics: >-
          <villain> will pause the count to hear any agent with urgent news. If threatened, <they name> the travellers
          as the traitors, and six of the Keen attack.
        rolls:
          - >-
            Reaching the doorway with a made-up report, and there using <villain>'s weakness. The master bead smashes,
            the count stops, and <they flee>. On a failure the Keen drag that traveller away. | Presence + Subterfuge
          - >-
            Holding up a bead until others do the same, and hear them all counting in step. The knives drop, and the
            crowd runs <villain> out. On a failure one of the Keen lunges, and a traveller is cut. | Resolve + Convince
          - >-
            Snatching the master bead, and whispering, "The traitor is in the doorway." Every agent turns round, and
            <villain are> chased out for good. On a failure <they keep> hold of it, and the Keen pile on. | Coordination
            + Subterfuge
          - >-
            Reporting in a dozen voices that the crowd is only acting, and means to seize <villain>. <they drop> the
            master bead, and <~run>. On a failure <they test> the story by ordering <guard> to strike first, and a
            traveller is cut in catching that arm. | Ingenuity + Subterfuge
      resolution: >-
        The knives are dropped, and the barred doors open. The reports survive: everything that everybody saw their
        friends do. <guard> wants them destroyed unread. <trader> wants to know what was said. The papers hold many
        small betrayals, and also the pleas, and the travellers have them.
      aftermath: >-
        The noise of talk is deafening. The children are playing a game with several hundred black beads, and
        won't tell the grown-ups the rules.
