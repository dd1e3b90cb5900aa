plots:
  - name: The tactful interpreter
    theme: intrigue
    genres: [comedy, war]
    villain: [invader, warrior, not beast, not shapeshifter, not lawkeeper, not hive, not parasite]
    methods: [building, searching, not tempting, not impersonating, not abducting, not poisoning, draining,
      not controlling]
    clashes: [secret, hidden]
    setting: [writing, not transient, not vortex]
    prefers: [not city, not present, not england, not the radar island, not the home-front village, not the opal town,
      not the hospital station]
    titles: [Words to That Effect, A Loose Translation, Diplomatic Language]
    opening: >-
      <leader> is entertaining a towering, armoured envoy, and asks politely why <sign>. The envoy grinds out a
      reply in an unknown tongue. <scholar> translates: "It is a custom of our guest's country. Also, our guest
      admires your hat." But the travellers understand every language, and what the envoy said was, "Silence,
      worm. Where is the tribute?" <scholar> sees their faces, and mouths, "Please."
    cause: >-
      <villain are> <method>, in order <motive>. A place that submits is left standing, and any other is
      destroyed.
    truth: >-
      Six months ago <their> envoy, an automaton, came to demand surrender. <leader> took it for a lost
      traveller, and told it to stop shouting. <scholar>, who had puzzled out its speech, translated that as "We
      surrender", and has been lying to both sides ever since. Now <villain are> coming to take the oath of
      obedience, and <~have> learned the language for the occasion.
    twists:
      - text: >-
          The envoy has understood everything for months. It has never been treated as a guest before, and has
          been improving its own reports to match.
        hint: The envoy once laughed at a joke before it had been translated.
      - text: >-
          <leader> has understood since the second week, and plays the fool to put off choosing. <leader.he>
          would still rather die than kneel, but will join in any trick.
        hint: <leader> flinches at the envoy's threats, just before hearing that they are compliments.
    deadline: >-
      The ceremony is <due>. <leader> is ordered to kneel, in plain words, and refuses. <villain declare> <here>
      to be in revolt, and <~take> what <they want> from the ruins.
    ways:
      - Keep both sides fooled until the ceremony, when <villain are> off guard, and <weakness>.
      - >-
        Invent a local custom by which the guest kneels first. Under <villain>'s own law, whoever kneels has
        surrendered.
      - >-
        Both sides must swear the oath, and <scholar> is drafting it. Slip in a double meaning that binds
        <villain> to leave.
      - Talk the envoy into reporting that the place is worthless, so that <villain give> up the claim.
    ties:
      goal: >-
        The envoy demands to know what <pc> wants, and both sides will understand the answer. Can <pc> describe
        <goal> so that it sounds humble to a conqueror and harmless to a host?
      bond: >-
        <scholar> asks whether <pc> has ever told a kind lie and been unable to stop. Ask the player whether
        there is anything that <friend> still believes.
      memory: >-
        At dinner <leader> calls on <pc> for a story from the past (<memory>). The envoy will understand it too,
        and is listening for disloyalty. Ask the player to tell it so that it pleases them both.
      thread: >-
        The envoy grumbles aloud, since hardly anyone understands it. It has served all over time and space, and
        what it saw of <thread> comes out in the middle of dinner. <scholar> passes it off as praise for the
        <food>.
    scheme:
      motive: to add one more province to an empire
      method: sending a herald ahead to demand surrender
      sign: a small black flag has been planted on everything, including the dinner
      cause: <villain are> <method>, in order <motive>. Places that submit are only robbed; the rest are destroyed.
      workings: >-
        Here are bundles of flags, and an inventory of everything that has had one stuck in it. All of it is
        to be shipped out after the oath. | The inventory can be rewritten to list nothing but cracked pots. |
        Ingenuity + Subterfuge | The flags are sewn together, and come out every year as bunting.
    castings:
      - villain: Sontaran
        method: annexing small places by ultimatum
        weakness: glorious manoeuvre
        cause: >-
          <villain are> <method>, in order <motive>. They would far rather fight, but regulations forbid firing
          on anyone who has surrendered.
        way: >-
          Their High Command will be watching the ceremony. Whisper to <villain> that one civilian has fooled
          them for six months, and <weakness>.
        workings: >-
          Helmets are stacked here, one for every inhabitant, with a timetable that has them all at the front in
          a week. None is expected to be needed twice. | The measurements can be altered to show a people unfit
          for any service. | Ingenuity + Medicine | The helmets are left behind, and make excellent cooking
          pots.
        means: >-
          The envoy's copy of the Sontaran field manual lists the Feint of Contempt, in which a commander scorns
          a prize and marches away. It carries a medal. | Ingenuity + Knowledge
      - villain: Ice Warrior
        method: claiming a fief by ancient custom, and slowly freezing it
        weakness: outranks them
        setting: [not cold, not the first harbour]
        cause: <villain are> <method>, in order <motive>. Honour forbids them to strike anyone who has yielded.
        way: By now <scholar> speaks perfect court Martian. Borrow the envoy's transmitter, and <weakness>.
        workings: >-
          A pipe from the guest room leads to a chilling engine, which has so far been run at its lowest mark.
          After the oath it goes up to ten. | It can be made to run backwards at the highest mark. | Ingenuity +
          Technology | The engine is turned down and kept, and the food has never stayed so fresh.
        means: >-
          The envoy's transmitter is <at depths>, with old orders from the Grand Marshal to copy. Each ends, "By
          the red sand, it is spoken." The hiss takes practice. | Presence + Subterfuge
      - villain: Robot Knight
        method: collecting vassals, as described in an old tale of chivalry
        weakness: something polished
        cause: >-
          <villain are> <method>, in order <motive>. The tale says that a lord protects the loyal and burns out
          rebels.
        way: >-
          Have everyone carry a shining dish to the ceremony, as if for tribute. Let <leader> refuse to kneel,
          and <weakness>.
        workings: >-
          Here are the envoy's stamp, a much-thumbed storybook, and a rota that has everyone hauling hull plates
          for ninety years. The knights do whatever the book says. | A page can be added, in which a true knight
          always lets a foe have the first word. | Ingenuity + Craft | The coats of arms wear off, except on one
          pot that becomes an heirloom.
        means: >-
          There are dishes and lids enough <at store>. The Hosts will polish them all night, if told that it is
          a compliment in the envoy's country. | Presence + Convince
      - villain: The Regent
        method: demanding homage from places too small to say no
        weakness: swearing by her own name
        cause: >-
          <villain are> <method>, in order <motive>. She is gracious to the obedient, and has a list for the
          rest.
        way: >-
          Add a pretty line to the oath: "I shall never stay where I am not loved." Have <villain> read it out,
          and <weakness>.
        workings: >-
          Here are spare pictures of her hundred faces, and the list. It names everyone who has hung a picture
          crookedly, and says what will be done to them. | The names can be changed to those of the <animals>. |
          Ingenuity + Subterfuge | The pictures are turned round, and the children draw on the backs.
        means: >-
          Her name is engraved inside the envoy's helmet, which comes off for oiling: Ysmene Oriel the Ninth.
          She has not been called by it for years, and could not resist. | Coordination + Subterfuge
      - villain: Underking
        method: calling in the allegiance of everyone who lives overhead
        weakness: refuse them three times
        setting: [sky]
        cause: <villain are> <method>, in order <motive>. They never stir against anyone who submits.
        way: >-
          One refusal is rebellion, but <villain> are slow to act. Tell <leader> the truth, and have
          <leader.him> quickly <weakness>.
        workings: >-
          The envoy keeps its mason's tools here, at the head of a new stairway. The steps go down for miles,
          and have been cut for people on their knees. | The stairway can be blocked with the envoy's own spare
          stone. | Strength + Craft | The doorways are raised again, though everyone ducks for a year.
        means: >-
          Their law is carved on the envoy's back. Each refusal must answer a separate command, so somebody must
          make them repeat themselves. Pretending to be deaf would do. | Awareness + Knowledge
    adventure:
      aim: to hold a splendid ceremony of submission, and make an example of anyone who spoils it
      cast:
        scholar: to get through one more conversation alive
        leader: to be a generous host, and to bow to nobody
        trader: to take over as interpreter, and then as ruler
        guard: to be given one good reason to hit the envoy
        child: to show off some new words
      henchman:
        who: trader
        text: >-
          Has learned enough of the language to suspect, and is gathering proof to sell to <villain>. Knows it
          less well than <trader.he> thinks, and turns on learning that the promised "reward" means "quick
          death".
      extras:
        The envoy: >-
          A towering automaton that shouts everything. Wants to send in a good report. | Armoured herald |
          Conflict (Shooting), Convince (Threats), Technology | Duty
      factions:
        The Hosts: Have grown fond of the envoy, and are planning to surprise it with a song.
        The Hotheads: Follow <guard>, and would attack at once if they knew what it had been saying.
      clock:
        - <scholar> is too hoarse to go on, and a traveller has to interpret.
        - The envoy collects <treasure> as tribute. <leader> thinks it stolen, and demands an apology.
        - <trader> gets the envoy alone. <scholar> is seized, and the envoy's cannon <at height> begins to hum.
      prologue: >-
        Six months ago. A huge figure has been bellowing in the doorway for a week, and <scholar> has just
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
      leads:
        - name: The Tribute
          where: store
          pointer: <scholar> has been collecting everyone's broken rubbish, and won't say why.
          text: >-
            The envoy has been told that cracked pots are this people's greatest treasure. Tribute is only a
            token of submission, so it is content to count them. <scholar> is ten short, and <guard> has come to
            throw the junk out. If the travellers get everyone through it, <scholar> confesses the whole story.
          clue: The envoy takes the tribute to <depths>, where it makes its reports.
          test: Presence + Subterfuge
        - name: First Words
          where: square
          pointer: <child> follows the envoy about, and has started to talk like it.
          text: >-
            <child> has taught the other children a skipping rhyme in the envoy's language, believing it to be a
            greeting. It means "Kneel or be destroyed", and they are about to perform it to the envoy. Somebody
            has been paying <child> for each new word: <trader>.
          clue: <child> hears the best words by listening at the way into <depths>.
          test: Ingenuity + Convince
        - name: The Envoy's Presents
          where: height
          pointer: The envoy has put up an ornament <at height>, as a present.
          text: >-
            The ornament has been hung with garlands. It is a cannon, trained on <lodging>. It wakes when
            touched, and shouts for a password, which is the envoy's favourite word: "Worm." Its display reads,
            "Conquered: do not fire." With the password it can be opened, and turned to face the other way.
          clue: Its orders come along a hidden cable from <depths>.
          test: Ingenuity + Technology
      herring:
        clue: <guard> meets the envoy in secret every evening.
        truth: They arm-wrestle. <guard> has lost ninety times, and is sure that the next bout will be different.
      trouble:
        name: A Second Opinion
        where: hall
        text: >-
          At dinner <trader> offers to interpret, and gets it half right in both directions. The envoy hears
          that it is a pudding; <leader> hears something close to the truth. Weapons come out. The travellers
          have about three sentences in which to explain it all away.
      revelation:
        name: The Evening Dispatch
        where: depths
        text: >-
          The envoy reports to an image of <villain>, who <~speak> the local tongue perfectly and <~are> looking
          forward to using it. The travellers hear the order of ceremony, and learn that <villain hold> any oath
          binding, and that whoever kneels has surrendered. The envoy's files lie open at its employer's last
          defeat, and show what would work: <weakness>.
      cliffhanger: >-
        <leader> wanders in with a gift of <food>, and the image says, in words that anyone can follow, "Why is
        that worm standing?" (Next time: <leader> drops the dish, and bends to pick it up.)
      finale:
        name: The Oath
        where: square
        clues:
          - The order of ceremony calls for a throne <at square>.
          - <trader> has been measuring <square> for a second, smaller throne.
          - The envoy is told to have the whole population <at square>, face down.
        text: >-
          <villain arrive> to find decorations up, since the locals were told that it is a farewell party. There
          are three steps: the tribute, the kneeling and the oath, which <scholar> has been left to draft. Each
          needs a trick or the truth. <trader> is pushing forward with proof, and <guard> has brought friends
          with clubs.
      resolution: >-
        <scholar> saved everyone, and also gave away their freedom without asking. <leader> must punish that or
        reward it, and can't decide. The envoy, left behind, asks to stay. Somebody has to translate its
        request, and may do so as tactfully as they like.
      aftermath: >-
        <scholar> has sworn never to tell another lie. As the travellers leave, <leader> asks for an honest
        opinion of the hat.

  - name: The late leader
    theme: intrigue
    genres: [mystery, comedy]
    villain: [ancient, trader, not beast, not lawkeeper, not psychic, not robot]
    methods: [draining, tempting, searching, not abducting, not confining, not controlling]
    clashes: [creditors, blow, implant, dead, grave, fight, accident, wager, swallow]
    setting: [not transient, metal]
    prefers: [not electric, not the city of books, not the coral port, not the booksellers' street, not the oasis inn,
      not the fish-sauce town, not the grain port, not the rubber opera, not the frost fair,
      not the home-front village]
    tags: [grief]
    titles: [Not Receiving Visitors, As Long as I Live, A Slight Cold]
    opening: >-
      <leader> has a slight cold, and has been seen for nine days only as a shape behind a curtain. People are
      queuing to report a trouble that began in the same week: <sign>. <healer> stops dead at the sight of the
      travellers, measures one of them with a piece of string, and asks, "Can you do voices? And how long can
      you sit still?"
    cause: <villain are> <method>, in order <motive>. For now, that is as far as <they dare> go.
    truth: >-
      Long ago <villain> lost a wager to <leader>, and swore to use no force here until the winner was proved
      dead. The stone on which <they> swore banishes oath-breakers for ever. Nine days ago <leader> died.
      <healer> and <performer> are hiding the death, with a dummy and a mimicked voice. <villain suspect> as
      much, and <~have> demanded a meeting face to face.
    twists:
      - text: >-
          <villain> grew tired of waiting, and sent a poisoned gift. The stone would count that as force, but it
          must be shown both the gift and the body. With the body alone, the death is proved.
        hint: A handsome cup arrived ten days ago from a well-wisher. Flies that land on it die.
      - text: >-
          <performer> has begun to get lost in the part, and can't bear to let a friend die twice.
          <performer.he> will quietly spoil any plan that ends the pretence, unless helped to say goodbye.
        hint: <performer> goes on talking in the dead voice when there is nobody to hear, and answers it.
    deadline: >-
      <villain come> to draw back the curtain <due>. With the death proved, <they are> free to use force, and
      <here> falls that night.
    ways:
      - Sit behind the curtain and keep <villain> talking, while your friends <weakness>.
      - Offer <villain> a second wager, for peace without end, and cheat, which is how the first was won.
      - Find the oath's exact words, which protect a name and not a person, and pass that name to an heir.
      - Goad <villain> into striking one blow before the death is proved, and let the stone do the rest.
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
      cause: <villain are> <method>, in order <motive>. <they have> been waiting for years.
      workings: >-
        The tracks start from a den with a view of the sickroom. Its wall is scored with one mark for every
        day of waiting, and the last nine are deeper. | Signs of a lively invalid can be laid where the
        watcher will find them. | Ingenuity + Subterfuge | The ring of tracks becomes a favourite evening
        walk.
    castings:
      - villain: The Master
        method: stirring up quarrels that only the local leader can settle
        weakness: the one job
        cause: <villain are> <method>, in order <motive>. He has been nursing the grudge for years.
        way: >-
          <villain> must name a neutral witness to look behind the curtain, whose word is final for a lifetime.
          So <weakness>.
        workings: >-
          Here are a rack of false beards and a list of quarrels, each chosen to make an old busybody leap out
          of bed. A case holds one doll-sized box for every inhabitant. | The list can be shown to the
          quarrellers, who stop besieging the sickroom. | Presence + Convince | The quarrels are dropped, all
          but one, which both sides are enjoying.
        means: >-
          He is looking for an outsider who seems greedy and not very bright. He interviews <at edge>, at dusk.
          | Presence + Subterfuge
      - villain: The Racnoss Empress
        method: webbing in a whole community without yet touching anyone
        weakness: passage to an empty world
        cause: <villain are> <method>, in order <motive>. The eggs won't wait much longer.
        way: Sit behind the curtain, and sound good for another thirty years. When <villain> despairs, <weakness>.
        workings: >-
          Every strand leads here, to one great drawstring that would close all the doors at once. Behind it the
          eggs are stacked, and ticking. | The string can be frayed, so that it will snap at the first pull. |
          Coordination + Craft | The web is wound up, and makes the best cord that anyone has ever had.
        means: >-
          The charts in <ship> show a world with vast herds and no people. She will want proof, such as a
          picture or a bone. | Ingenuity + Knowledge
      - villain: Morax monarch
        method: seeping up under every home, and waiting there
        weakness: have a lid ready
        cause: <villain are> <method>, in order <motive>. One touch is all that they would need.
        way: >-
          Announce that the invalid must not have draughts, so visitors may enter only through a tiny hole. When
          <villain> come, <weakness>.
        workings: >-
          The mud rises from one split in the ground, and has faces in it, waiting in order of rank. | The split
          can be packed with hot embers, which bakes a plug. | Strength + Survival | The floors dry out. The
          dust is swept up and kept in separate jars, to be safe.
        means: >-
          <healer> has a stout jar with a lid that seals. It must be fixed behind a hole in the sickroom wall,
          where it won't show. The army can do nothing without its monarchs. | Ingenuity + Craft
      - villain: Tallyman
        method: valuing the whole place in readiness for a sale
        weakness: count aloud
        cause: <villain are> <method>, in order <motive>. Their bailiffs have been kept waiting for a very long time.
        way: >-
          Sit behind the curtain, and query the bill. While your friends distract <villain> with stray numbers,
          <weakness>.
        workings: >-
          Here are boxes of tags, and a ledger that traces the debt back to one borrowed bucket. The sale is to
          be held on the night of the meeting. | A few tags can be moved, so that the totals no longer agree. |
          Coordination + Subterfuge | The tags drop off. Somebody finds the bucket, and it is posted back.
        means: >-
          They check their count every dusk <at edge>, and it is always 9,412 items. One tagged thing, quietly
          eaten, would make them wrong. | Awareness + Subterfuge
      - villain: Drowned Chorister
        method: singing the water up to the very edge of every doorstep
        weakness: sing badly
        setting: [water]
        cause: <villain are> <method>, in order <motive>. One more note would let it in.
        way: Beg <villain> to sing for the invalid. Then have the whole household join in, and <weakness>.
        workings: >-
          A great shell holds the note that keeps the water standing. Beside it is a model of the place, under
          water, with the best rooms already allotted. | The shell can be stuffed with rags, a little at a time,
          so that the water sinks gently. | Coordination + Craft | The water goes home, and leaves a small fish
          on every step.
        means: >-
          <elder> has been forbidden to sing for fifty years, with reason, and must be persuaded that this is
          not a joke. | Presence + Convince
    adventure:
      aim: to get proof of the death without being seen to break the oath
      cast:
        leader: to keep everyone safe, despite having died nine days ago
        healer: to keep up the pretence, and some day have time to grieve
        performer: to do justice to a dead friend's voice
        child: to know why <leader>, <child.his> grandparent, won't see <child.him>
        trader: to be the next leader
        elder: to be asked about the old days
      henchman:
        who: trader
        text: >-
          Hunts for the body, because <villain have> promised <trader.him> the succession. Knows nothing of the
          oath, and turns on learning what would be left to rule.
      extras:
        A Petitioner: >-
          Has queued for nine days, and is ready to shove. The same figures serve for the searchers. | Aggrieved
          neighbour | Convince (Complaining), Intuition, Conflict | Home
      factions:
        The Household: Are in on the secret, eat the invalid's meals in turn, and are close to cracking.
        The Petitioners: Have waited nine days for decisions, and mean to force the door.
      clock:
        - <trader> bribes a servant, and learns that the sickbed is never slept in.
        - <performer> breaks down in the middle of a speech. The Petitioners camp round <hall>.
        - <child> gets behind the curtain, finds the dummy, and runs off in tears towards <trader>.
      prologue: >-
        A bedside, by the light of one <lamp>. "Promise me," whispers <leader>. "Nobody must know." The hand
        goes slack. There is a knock, and a voice asks if all is well. <performer> wipes away tears, and answers
        in the dead voice, "Never better."
      arrival:
        where: hall
        text: >-
          <healer> passes the travellers off as <cover>, and hurries them behind the curtain, where the dummy's
          head has just come off. The Petitioners are already coming in. Somebody must sit in the chair and
          settle a quarrel about <animals>, while <trader> asks sly questions about old times. <healer> says
          only that lives depend on it.
      leads:
        - name: The Wager
          where: lodging
          pointer: <elder> tells a tall tale about how <leader> once beat a monster at a guessing game.
          text: >-
            <elder> will tell it only to someone who plays. The game is to guess which hand holds a <keepsake>,
            and <leader> won by having it in neither. The prize was peace for life. <elder> adds that if the
            monster strikes one blow before the death is proved, it will be banished for good.
          clue: The oath was sworn on a talking stone, which <leader> hid <at shrine>.
          test: Awareness + Subterfuge
        - name: Moving the Body
          where: store
          pointer: <trader> has got permission to search <store>, and <healer> is frantic.
          text: >-
            The embalmed body is hidden here, and must be got out past the searchers. There is a <vehicle>, a
            nosy neighbour, and no time. <healer> talks to the bundle throughout, and has not yet cried.
          clue: Tied to one wrist is a token, which <healer> says means "Look <at shrine>."
          test: Coordination + Subterfuge
        - name: A Toe over the Line
          where: edge
          pointer: Something stands <at edge> every dusk, asking after <leader>'s health.
          text: >-
            <villain wait> here, and <~point> out that nobody has been hurt, although <sign>. An old oath allows
            mischief, but not force. <they ask> each traveller directly whether <leader> is alive, and <~watch>
            their faces.
          clue: <villain let> slip that the oath was sworn <at shrine>, and is still kept there.
          test: Resolve + Convince
      herring:
        clue: <healer> made up a deadly draught on the day before the death.
        truth: It was for vermin, and is still sealed. <healer> has had other things to think about.
      trouble:
        name: Fire in the Sickroom
        where: hall
        text: >-
          <trader> lights a smoky fire, to see who runs out of the sickroom. It gets out of hand. The whole of
          <here> gathers to watch <leader> be rescued, so the travellers must save <performer> and carry out a
          convincing invalid as well.
      revelation:
        name: The Exact Words
        where: shrine
        text: >-
          The stone is small enough to carry, and speaks in <villain>'s voice: "No force, until it is proved
          that there is no <leader.name> here." Nothing says that it must be the same one. Then comes a message
          from <leader>, who saw the loophole and couldn't bear to lay it on a child. <leader.he> spent a
          lifetime finding another way: <weakness>.
      cliffhanger: >-
        <trader> steps out, having heard enough, and shouts to the crowd, "<leader.name> is dead!" (Next time: a
        rumour isn't proof, and one appearance by the invalid will make <trader> a joke.)
      finale:
        name: Face to Face
        where: hall
        clues:
          - The oath allows <villain> one visit to <hall>, and three questions.
          - <trader> has loosened the curtain <at hall>, so that one tug will bring it down.
          - The message warns that the meeting must be held <at hall>, before witnesses.
        text: >-
          <villain ask> three questions through the curtain. What game was played? (Guess the hand.) What was
          sworn? (The stone's words.) Are you <leader.name>? Then <they demand> that it be opened. Until the
          death is proved, any violence loses <them> everything. <child> is in the front row, and would take the
          name if someone explained. <trader> is looking for the body.
      resolution: >-
        Now people must be told. Some opened their hearts to that curtain, and got better answers than <leader>
        ever gave in life. <performer> asks whether they need know which day it happened. <child> wants to know
        who said good night.
      aftermath: >-
        The funeral is enormous, and oddly cheerful. <healer> gets as far as the first word of the speech, and
        at last begins to cry.

  - name: Everybody's secret
    theme: intrigue
    genres: [hard-boiled, comedy]
    villain: [schemer, shapeshifter, psychic, not beast, not warrior]
    methods: [building, searching, draining, meddling, not controlling]
    clashes: [faces]
    setting: [not isolated, metal, writing]
    prefers: [not transient, not the home-front village, not the rent party, not the frost fair]
    titles: [The Only One We Can Trust, Agent Number One, Tell No One]
    opening: >-
      <guard> is following <trader>, who is following <healer>, who is following <guard>. They have been round
      <square> three times. Everybody here suspects somebody, because <sign>. Then a black bead is slipped into
      one traveller's hand. It whispers, "There is a traitor among your friends. You are the only one we can
      trust. Tell no one."
    cause: <villain are> <method>, in order <motive>. Neighbours who trusted one another would soon put a stop to it.
    truth: >-
      <villain have> had a whispering bead slipped to nearly every adult. Each believes that he or she is the
      only agent of a secret order, chosen to find who is behind the trouble. Each has been told to watch a
      close friend, and all the watching looks like guilt. One honest conversation could unravel the whole
      thing.
    twists:
      - text: >-
          There is one real secret agent here, sent to stop <villain>. It is <trader>, who took the bead for a
          message from <trader.his> real masters, and will be a formidable ally once undeceived.
        hint: <trader> is the only one who is any good at following people.
      - text: >-
          The voice in the beads belongs to <elder>, who was lonely and was offered hundreds of people to talk
          to. <elder.he> reads out <villain>'s orders, but has not been shown the last one, and would be
          horrified.
        hint: The whisper sometimes tells its agents to wrap up warm.
    deadline: >-
      Every bead gives the same order <due>: "Your suspect is the traitor. Strike now." Friend turns on friend,
      and by morning <villain have> won.
    ways:
      - Be such a good agent that <villain ask> to meet you; then <weakness>.
      - Get one pair of friends to put their beads on the table, then another, until nobody is left to obey.
      - Find where the whispers come from, and send every agent to arrest <villain> at the same moment.
      - Flood the beads with reports that everyone knows, and is only playing along, until <villain give> up the plan.
    ties:
      goal: >-
        The bead has overheard <pc> talking about <goal>, and claims that another traveller laughs at it in
        private. It asks for just one small report in return. Does <pc> go and ask, or start watching?
      bond: >-
        <guard> asks <pc> how anyone can be sure of a friend. Ask the player what it would take to make <pc>
        doubt <friend>. The bead is listening, and next day it claims exactly that.
      memory: >-
        Three agents have overheard <pc> telling a story from the past (<memory>), and each has decided that it
        is code. Ask the player what really happened, and the others at the table what the spies think it means.
      thread: >-
        A stranger passed through last week, and eleven amateur spies wrote down every word. The talk was of
        <thread>. Each has a scrap, and they make sense only if the spies will compare notes.
    scheme:
      motive: to take over a place that could never be beaten while it stood together
      method: recruiting everyone to spy on everyone else
      sign: little peepholes keep appearing in every wall, bored from both sides
      cause: <villain are> <method>, in order <motive>. <they need> only wait, and then offer to restore order.
      workings: >-
        Here is a crate of little drills, which are issued to agents one at a time. Under it is a
        proclamation, already dated, in which the grateful survivors welcome a new ruler. | Copies can be
        pushed through a few peepholes. | Coordination + Subterfuge | Most of the holes are stopped up. A few
        are kept, for saying good night.
    castings:
      - villain: Zygon
        method: using borrowed faces to make innocent people look guilty
        weakness: true shape
        cause: >-
          <villain are> <method>, in order <motive>. There are only four of them, so the locals must be made to
          drive each other out.
        way: >-
          Bring a suspect face to face with the double who is doing the creeping, while every agent is watching.
          Then <weakness>.
        workings: >-
          A damp, pulsing chamber holds a stolen hair from everyone, and a rota of whose face is to be seen
          where. Each hair is good for an hour. | The hairs can be swapped for those of the <animals>. |
          Coordination + Subterfuge | Everyone turns out to have an alibi. The fleet is sent directions to an
          empty lake.
        means: >-
          A borrowed face lasts an hour, so a double need only be kept talking. One tip, dropped near any bead,
          will bring every agent to watch. | Presence + Subterfuge
      - villain: Krasko
        method: turning good neighbours into informers
        weakness: provoke him to violence
        cause: >-
          <villain are> <method>, in order <motive>. Something in his head stops him from hurting anyone, so
          they must hurt each other.
        way: >-
          Be such a good agent that <villain> asks to meet you. Tell him that these people will be remembered
          and he will not, and <weakness>. He is left in no state to give orders.
        workings: >-
          Tomorrow's notes are ready, copied from next week's gossip by way of a time bracelet. Beside them is a
          schoolbook from the future, with a chapter on this place scribbled out. | The notes can be rewritten
          to foretell small kindnesses. | Ingenuity + Craft | The chapter comes back, one paragraph longer.
        means: >-
          His prison record lies among the reports. It shows that he can bear anything except being pitied. |
          Awareness + Intuition
      - villain: Cyberman
        method: proving that love and trust lead only to pain
        weakness: give them back their feelings
        cause: <villain are> <method>, in order <motive>. They are too damaged to convert anyone who struggles.
        way: Show <villain> that every agent has pleaded for a friend. While they struggle to compute it, <weakness>.
        workings: >-
          More booths wait here, with blades folded behind the padding. A graph of local misery rises towards a
          line marked CONSENT. | The booths can be rewired so that they will not lock. | Ingenuity + Technology
          | The booths are gutted, and become places to sit out of the wind and talk.
        means: >-
          One device serves them all, and is carried by their leader, behind a cracked chest plate. A bead,
          tuned to shriek and pushed into the crack, would shatter it. | Ingenuity + Technology
      - villain: Understudy
        method: collecting reports on everybody's habits, and learning them by heart
        weakness: so out of character
        cause: <villain are> <method>, in order <motive>. Only a close friend could tell a copy from the original.
        way: >-
          <villain> will be mingling with the crowd in their new faces when the last order comes. Get their
          originals to <weakness>.
        workings: >-
          This is a rehearsal room, with speaking tubes that leak into half the walls in the place. Every
          inhabitant has a script, made up of a friend's reports. | The scripts can be salted with absurd
          habits, by which the copies will be known. | Ingenuity + Subterfuge | People read their own scripts,
          and are touched by how much their friends had noticed.
        means: >-
          The reports show what each person has never been known to do: <guard> has never danced, and <trader>
          has never given anything away. Both will need persuading. | Presence + Convince
      - villain: Mister Sixpence
        method: running a secret society in which everyone is the only member
        weakness: bigger swindle
        cause: <villain are> <method>, in order <motive>. By the terms of the bet, he may use nothing but talk.
        way: >-
          Be such a good agent that <villain> asks to meet you. Point out the fortune to be made by secretly
          backing the other side, and <weakness>.
        workings: >-
          Here are a box of chalk and a little glass eye, which shows the odds to gamblers in the far future.
          Every friendship in the place is listed like a racehorse. | The glass eye can be shown a few touching
          reconciliations, which panics the betting. | Presence + Subterfuge | The odds are washed off, except
          by one old couple who are proud of theirs.
        means: >-
          His betting slips lie among the reports. Worked through, they show that the odds against everyone
          making friends again now stand at a thousand to one. | Ingenuity + Knowledge
    adventure:
      aim: to see that no two people ever have an honest conversation
      cast:
        guard: to find that <trader>, an old friend, is innocent
        trader: to be thanked, just once, by somebody important
        healer: to get out of drugging <guard>'s drink
        child: to have the grown-ups talk at meals again
        elder: to have a visitor who isn't searching the room
        rogue: to stay the only person who knows the joke
      henchman:
        who: rogue
        text: >-
          Plants the beads for <villain>, and finds it a change to be putting things into pockets. Turns on
          finding out that <rogue.his> own sweetheart has been given one, with <rogue> as the suspect.
      extras:
        An agent: >-
          Any neighbour with a bead, lurking badly. | Amateur spy | Subterfuge (Stealth), Intuition, Conflict |
          Secrecy, Duty
      factions:
        The Keen: Have never felt so important, and will not want to hear that everyone was chosen.
        The Children: Were given no beads, have noticed everything, and have not been asked.
      clock:
        - Agents are told to search their suspects' beds. Each finds something planted by another.
        - Every agent is left a small, sharp knife. <event> is called off.
        - <guard> arrests <trader>, and three households bar their doors against their own kin.
      prologue: >-
        A couple say good night, fondly, and lie down back to back. Each waits for the other's breathing to
        slow. Each cups a hand, and whispers into it, "Nothing to report." Both are crying.
      arrival:
        where: square
        text: >-
          <rogue> bumps into each traveller in turn. Take every player aside and give the same whisper, naming a
          different companion, and see how long they keep it to themselves. Three people separately take them
          for <cover>, try a password on them, and are crushed to get no answer.
      leads:
        - name: The Parcel
          where: store
          pointer: People keep leaving something behind the <food> <at store>, and whistling.
          text: >-
            One parcel passes through seven pairs of hands in an hour, and each carrier takes great pains to
            shake off the next. Followed or opened, it proves to hold nothing but the carriers' own sealed
            reports. Each has slipped one in, without daring to look at the rest.
          clue: The last carrier is <rogue>, who takes it to <height> and comes back with a box of beads.
          test: Coordination + Subterfuge
        - name: A Drink with a Friend
          where: lodging
          pointer: <guard> and <trader> used to eat together every night, and now only stare.
          text: >-
            <guard> is drinking alone, and wants to be asked. <guard.he> has enough on <trader> to ruin
            <trader.him>: the lurking, the parcels, the whispering into one hand. It hasn't struck <guard.him>
            that <guard.he> does all the same things. The bead starts to scream if shown.
          clue: Held up and turned, the bead is loudest when it points at <height>.
          test: Presence + Intuition
        - name: The Children's Map
          where: workshop
          pointer: <child> and some friends have a game of guessing who will follow whom.
          text: >-
            For a fee, they show a chart in <marker> of who watches whom. It takes in every adult, in closed
            rings. The children have seen the beads, and can name forty people who have one. Two of the Keen are
            listening outside, and mean to rub the chart out.
          clue: Only <rogue> follows nobody, and <rogue.he> goes to <height> twice a day.
          test: Ingenuity + Knowledge
      herring:
        clue: <healer> has been putting powder in <guard>'s drink.
        truth: The bead ordered it, but <healer> couldn't bear to, and has been using a tonic instead.
      trouble:
        name: A Wanted Face
        where: edge
        text: >-
          A tip brings the travellers here, and forty agents have each been told to seize them alone and unseen.
          There is somebody behind every object. No agent will act while another person is looking, so the
          travellers are safe for just as long as they keep two in view. <rogue> watches, helpless with
          laughter.
      revelation:
        name: Control
        where: height
        text: >-
          Hidden here is a wall of beads, one for each agent, all murmuring. The mouthpiece is unattended, and
          speaks to one bead at a time. The agents have noticed more than they know. Laid side by side, their
          reports expose <villain> completely, and show what would work: <weakness>. Nearly every report ends by
          pleading for the suspect.
      cliffhanger: >-
        Every bead on the wall says, "The traitors are <at height>." Below, hundreds of doors open. (Next time:
        each agent has come secretly, and is horrified to meet the others on the way up.)
      finale:
        name: An Evening Stroll
        where: square
        clues:
          - The final order, ready to send, tells each agent to bring their suspect to <square>.
          - <rogue> has been warned to keep well away from <square>.
          - The one bead that can speak to all the rest is being taken to <square> by <villain>.
        text: >-
          Everyone has invited a dear friend for a stroll, and everyone has one hand out of sight. <villain
          watch> from cover with the master bead, counting down from a hundred. Nobody wants to strike, and
          nobody dares be last. <guard> will open a hand and show the bead, if a traveller does so first.
      resolution: >-
        The reports survive: everything that everybody saw their friends do. <guard> wants them destroyed
        unheard. <trader> wants to know what was said. They hold many small betrayals, and also the pleas, and
        the travellers have them.
      aftermath: >-
        The noise of talk is deafening. The children are playing a game with several hundred black beads, and
        won't tell the grown-ups the rules.
