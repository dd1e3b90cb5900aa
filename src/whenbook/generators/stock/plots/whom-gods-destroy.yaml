plots:
  - name: Call no one happy
    weight: 2
    theme: whom gods destroy
    genres: [comedy, romance]
    villain: [schemer, ancient, invader, not robot, not beast]
    methods: [building, searching, confining, abducting, impersonating, not controlling]
    clashes: [party, giggle, smile, wonderful, statue, gold]
    setting: [not the road station, not the brass casters' street]
    prefers: [sky, metal, not city, not transient, not phones, not the home-front village, not the summer pasture,
      not the oasis inn]
    titles: [Mustn't Grumble, The Happiest Day of Your Life, Could Be Worse]
    opening: >-
      Golden statues stand all over <here>, every one of them beaming. The living are the rudest people that you
      have ever met. They burn their food on purpose, and share out worries like sweets. Today's worry is that
      <sign>. In case you should smile, <elder> stamps on the nearest foot and whispers, "You're welcome." Close by,
      somebody invisible sighs with disappointment.
    cause: >-
      <villain are> <method>, in order <motive>. The locals would resist, if they dared to risk the joy of winning.
    truth: >-
      <villain have> called in the Laureate, a kindly, unseen immortal, and told it that mortals would rather stop
      than see a joy fade. So it turns people to gold at what seems their happiest moment, and the locals keep each
      other miserable, out of love. Those who tried to leave laughed with relief, and were gilded. Now <worker> has a
      sister who is about to have a baby, after fifteen years of hoping, and nobody can spoil that.
    twists:
      - text: >-
          The statues can still think and feel, and even a perfect moment is unbearable after a month. The Laureate
          has never thought to ask them.
        hint: There is a wet streak under the eye of the oldest statue.
        staging: >-
          The Laureate has brought its oldest statue to watch, and a tear runs down the beaming face and rings on
          the floor. If anyone says "Ask it", the Laureate frees the mouth, which whispers, "Please, something
          else." Shaken, it gilds nobody for a minute, and the next try at any way out earns a reroll. When the
          statues wake, they have heard everything, and want to sit down and scowl.
      - text: >-
          <elder> has been perfectly happy for weeks, being needed and rude all day. The Laureate can't see joy
          without a smile or a laugh, so a straight face is safe. But few could keep one at this birth.
        hint: <elder> hums while insulting people, and has never looked so well.
        staging: >-
          <villain praise> <elder> for saving so many lives, and not one finger turns. <elder.he> stares at them, and
          works it out. "I've never been happier," <elder.he> growls to a traveller. "It only goes by smiles." Anyone
          who copies the scowl earns one reroll in this scene, whatever they try. Told that it missed weeks of joy, the
          Laureate starts to doubt its judgement. When all is safe, <elder> tries a smile, and doesn't care for it.
    deadline: >-
      The baby comes <due>. The mother turns to gold, and then everyone who hears the news. <villain get> what
      <they> came for, and a newborn is left crying among statues.
    ways:
      - Stay too cross to be turned to gold, and <weakness>. The Laureate will see that it has been used, and relent.
      - >-
        Persuade the Laureate that it has been too early, since a happier moment may always be coming. It will wake
        the statues, and send <villain> packing. A speaker who smiles too soon will be gilded in mid-argument.
      - >-
        Admit defeat so handsomely that <villain> can't help gloating. The Laureate gilds <them>, and can then be talked
        into waking the rest. Smirk first, and it gilds you.
      - >-
        Talk the Laureate into living one mortal day, at the risk that it stops at the first nice moment. Once it
        learns why moments must end, it will undo its work and turn on <villain>.
    ties:
      goal: >-
        The Laureate offers <pc> a perfect vision of having achieved <goal>, to be enjoyed for ever in gold. If the
        answer is no, it sincerely wants to know why the real thing would be better.
      bond: >-
        The Laureate, meaning well, starts to talk to <pc> in the voice of <friend>. To stay flesh, <pc> must say
        aloud the most annoying thing about <friend>.
      memory: >-
        The Laureate has heard a story from <pc>'s past (<memory>), and asks whether life has been all downhill
        since. It will leave <pc> alone for a day if the player names something better that is still to come.
      thread: >-
        One statue <at square> is of a visitor who had just learnt something about <thread>. The note in its fist can be
        teased out and read, by anyone who can keep from looking pleased.
    scheme:
      motive: to take over a whole place without a fight
      method: using people's own happiness as a trap for them
      sign: lovely presents keep turning up, each exactly what somebody has always wanted
      weakness: seize the laurel crown that hides its holder's motives from the Laureate
      cause: <villain are> <method>, in order <motive>. The presents are bait.
      way: >-
        Scowl your way up to <villain>, and <weakness>. The Laureate will see that it has been used, wake the statues
        and turn on <villain>.
      roll: >-
        Grumbling up to <villain> with the plaited copy, and swapping the crowns. The Laureate sees <their> motives at
        last, says "Oh", and puts <them> down on a distant, empty moon. On a failure the thief grins too soon, and is
        gold to the waist. | Coordination + Subterfuge
      force: >-
        Two porters, and a walking doll called Compliments, which does the talking and curtsies before every threat.
      workings: >-
        Presents are stacked here, one for everyone who is still flesh. There is one for each traveller, and it is
        exactly right. | They can be swapped about so that everybody is disappointed, by anyone who can resist a
        peep. | Resolve + Subterfuge | The presents are safe to open now, and most people do.
      means: >-
        <villain keep> the crown close, but <~put> it down to wrap each present. <elder> can help to plait a copy, to
        leave in its place. | Coordination + Craft
    castings:
      - villain: Slitheen
        method: turned into precious metal
        weakness: better deal
        cause: <villain are> <method>, in order <motive>. They mean to melt the lot.
        force: >-
          Four cousins, under Aunt Brell Fotch, who guesses each listener's weight aloud. They have told the Laureate
          that their giggles are wind, but could not pass off a gloat.
        way: >-
          Get past the claws of <villain>, <weakness>. In the quarrel, the Laureate will overhear the plan to melt its
          statues, and wake them.
        roll: >-
          Offering Cousin Plim half the gold, in her aunt's hearing. The family screams about who gets what from the
          furnace. "Furnace?" says the Laureate, and sends them home with a snap of its fingers. On a failure the
          speaker smirks, and is gold to the waist. | Presence + Convince
        workings: >-
          A huge pair of scales stands beside a cold furnace. Every statue has been weighed, and the living are
          listed too, with estimates. | The accounts can be altered to show that one cousin is skimming. | Ingenuity
          + Subterfuge | The furnace is never lit, and the buyers want their deposits back.
        means: >-
          Young Cousin Plim does all the lifting for a fiftieth share, and sulks <at edge> each evening. Almost
          any offer would be better. | Presence + Convince
      - villain: Krasko
        method: strokes of good luck that
        weakness: provoke him to violence
        cause: >-
          <villain are> <method>, in order <motive>. He is the stranger, and the bracelet is his time machine. An
          implant stops him hurting anyone, but has no objection to joy.
        setting: [not the castaways' town, not the last lit town]
        force: >-
          Alone. He pays compliments in a flat voice, and checks the time while they take effect. Nobody has ever
          admired his cleverness, and he is starving for it.
        way: >-
          Thank <villain> in public, warmly and at length, for all his kindness, and so <weakness>. The Laureate will
          see what he is, and wake the statues.
        roll: >-
          Leading the song of thanks, verse after verse, with a straight face. Krasko swings at the singer, and his
          implant fells him. The shocked Laureate drops him in a far century, without his bracelet. On a failure the
          singer enjoys it, and is gold to the waist. | Presence + Convince
        workings: >-
          A plan of good turns covers one wall: a lost ring to be found, two old friends to be reconciled. Each ends in
          a name, crossed out. <villain> will hand the ring to <worker> at dusk, <at square>. | The travellers can get
          there first, and ruin the moment under his nose. | Presence + Subterfuge | The plan of good turns is torn
          down, though people carry out the best of its ideas.
        means: >-
          He can't bear gratitude from people whom he despises. The Wet Blankets will learn a song in his honour, if
          promised that it will ruin his day. | Presence + Convince
      - villain: The Master
        method: dreadful example of one
        weakness: coax out a boast
        cause: >-
          <villain are> <method>, in order <motive>. He guides the envoys himself, behind a perception filter, and
          they will pay up once the whole place is gold.
        setting: [not the last lit town]
        force: >-
          Alone, apart from three frightened envoys who take no side. He asks after everyone's family, and is saving
          his laugh for later.
        way: >-
          Tell everyone that <villain> is only the Laureate's servant. He will boast of how he fooled it, and it will
          hear, and wake the statues. Once exposed, he flees.
        roll: >-
          Handing the Master a bag to carry for the Laureate. Far too angry to be gilded, he tells everyone how he duped
          it. Then he sees its face, and runs for his TARDIS. On a failure the speaker smirks, and is gold to the waist.
          | Presence + Convince
        workings: >-
          Three envoys from happy worlds are waiting here, beside a list of terms and a model of each world in gold.
          They are trying not to like the refreshments. | They can be talked into putting off their answer, and
          refusing together. | Presence + Convince | The envoys go home without paying, and send a rude message of
          thanks.
        means: >-
          He can't resist correcting an underestimate. The travellers can spread it about that this is all the
          Laureate's idea, and that he only carries its bags. | Presence + Subterfuge
      - villain: The Cabinet
        method: preserved at the best moment
        weakness: prizes most is a fake
        cause: <villain are> <method>, in order <motive>. The tags mark its future exhibits. It lacks a new mother.
        force: Alone. It calls people by the labels that it means to give them, and tinkles as it walks.
        way: >-
          Get <elder> to betray a secret: the finest statue was only smiling to be polite. Then face <villain>, and
          <weakness>. The Laureate will lose faith in its work, and wake the statues.
        roll: >-
          Having <elder> tell the Cabinet what Sunny's smile really meant. It splits from top to bottom, and limps away
          through time. The Laureate asks how many more it got wrong. On a failure <elder> can't get the words out, and
          the Cabinet snaps at the speaker's fingers. | Presence + Convince
        workings: >-
          Spare tags lie beside a row of velvet-lined drawers, each as long as a person and marked with a kind of
          joy. The last is marked "New Mother". | The tags can be muddled, so that the whole collection must be
          checked again. | Ingenuity + Subterfuge | The tags melt like ice, and the drawers go away empty.
        means: >-
          <villain>'s prize piece is <elder>'s nephew, whom everyone calls Sunny, labelled "Joy at a Friend's
          Wedding". Pressed, <elder> will testify that Sunny loved the bride, and was smiling through the worst day of
          his life. | Presence + Intuition
    adventure:
      aim: to have the birth gild everyone who is left
      cast:
        elder: >-
          to keep everybody alive and cross | Terror of the neighbourhood | Convince (Insults), Intuition, Knowledge
          | Devotion
        worker: to dread the baby enough to survive it
        child: to be allowed to laugh
        performer: >-
          to be forgiven for that joke | Guilty comedian | Convince (Jokes),
          Intuition, Subterfuge | Guilt
        healer: to deliver a baby without anyone being pleased
      henchman:
        who: performer
        text: >-
          Tells <villain> who is plotting, and is then sent to cheer up the plotters. Once told a joke that gilded six
          people, and was promised that they would be woken. Changes sides on learning that the promise is a lie, as the
          Laureate can confirm.
      extras:
        The Laureate: >-
          An immortal who sighs a great deal, and can be argued with but not hurt. Wants no joy ever to fade. |
          Doting immortal | Intuition (Moods), Craft (Sculpture), Convince | Pride
        Grizzle: >-
          The expectant mother, who has taken this name for safety. She is <worker>'s sister, is gold to the elbows,
          and wants to hold her baby. | Expectant mother | Intuition (Moods), Craft, Convince | Home
      factions:
        The Wet Blankets: Patrol in pairs with bad news and cold water.
        The Gilded Youth: Would sooner have one perfect night than a life like this, and are planning a party.
      clock:
        - The Laureate starts helping. The food tastes wonderful, however it is burnt.
        - The Gilded Youth hold their party. There are eleven new statues, dancing.
        - The Laureate mends every leak and cures every ache. The Wet Blankets run out of bad news.
      prologue: >-
        Two old friends make up a quarrel, and one begins to laugh. "Stop," says the other. "Think of your knees.
        Think of what I called you." But the laugh goes on, and then rings like a bell, and a gentle voice says,
        "There. Now you'll always have it."
      arrival:
        where: square
        text: >-
          The travellers are taken for <cover>, and insulted by a welcoming committee under <elder>, who explains that
          joy turns people to gold. Whenever a traveller looks pleased with a success, their fingertips turn gold
          until somebody spoils the moment. This does no harm, but keep asking how it is spoilt. <worker> begs them to
          think of something wrong with babies.
      leads:
        - name: The Last People Who Won
          where: edge
          pointer: <guards> once went out to deal with the trouble, and are still <at edge>.
          text: >-
            Five statues are cheering round a chest, which they had just captured from <villain>. It is empty, and was
            left unguarded with a ribbon round it. They were meant to win, and to enjoy it. Anyone who works this out
            starts to smirk, and needs to be insulted at once.
          clue: A trail of golden footprints, each a yard long, leads to <height>.
          test: Awareness + Intuition
        - name: A Difficult Patient
          where: lodging
          pointer: <healer> needs help in keeping the expectant mother's spirits down.
          text: >-
            Grizzle, <worker>'s sister, is gold to the elbows, and the baby has just kicked. The travellers must bring
            her down without being so cruel that it lasts. What works best is wondering what the child will be like
            later. Whenever she says that something better is coming, the Laureate hesitates without knowing why, and
            the gold retreats.
          clue: A cradle of gold has arrived as a present, from <height>.
          test: Presence + Convince
          rolls:
            - >-
              Bringing Grizzle down gently. On a failure the gold stops at her shoulders, and she is too hurt to
              speak to them until the birth. | Presence + Intuition
        - name: The Joke
          where: depths
          pointer: <child> keeps following <performer> to <depths>, in the hope of hearing a joke.
          text: >-
            <performer> hides here between errands, and sends <child> home. Caught rehearsing, <performer.he> admits
            to being sent after anyone who asks questions, and then tries the fatal joke: "I told my neighbour that
            I'd never speak to him again. He said, 'Oh, and I haven't got you anything.'" Next, ask each player what
            always makes their character laugh, and try that.
          clue: >-
            <performer> is told whom to cheer up at secret meetings <at height>, while the Laureate is out.
          test: Presence + Convince
          rolls:
            - >-
              Keeping a straight face. Failure leaves one hand gold and useless for the next scene. | Resolve +
              Subterfuge
      herring:
        clue: <trader> has been seen scraping at the statues by night.
        truth: <trader> is cleaning them. One is <trader.his> brother.
      shortcuts:
        - >-
          Hiding people behind masks, or taking them away in <ship>. The Laureate sees through any covering, and goes
          wherever they do. It gilds the first to beam with relief. Sorry to see the rest upset, it invites the
          travellers to <height>. Play that scene next.
        - >-
          Teaching Grizzle to look forward. It works, and she will stay flesh through the birth if a traveller keeps
          her at it. That earns a reroll when telling the Laureate that it has been too early. It doesn't save the
          crowd, who will all hear the baby cry.
        - >-
          Attacking <villain>, or spoiling the scheme. Whoever grins at a win is gold to the knees until a friend spoils
          it. The Laureate goes on gilding, with or without <villain>, until it learns better. Whatever the travellers
          seize is evidence, and earns a reroll in persuading it.
        - >-
          Going early to <hall>. They find rows of empty pedestals, one of them the right size for a bed, and golden
          footprints that lead to <height>.
      trouble:
        name: A Perfect Afternoon
        where: store
        text: >-
          The Laureate lays on a treat, with soft light, music and each traveller's favourite smell from childhood.
          <child> wanders in, and a puppy appears from nowhere. The gold is at <child.his> knees and climbing, and
          somebody will have to be horrible. <villain watch>, and afterwards <~stop> for a few civil words, daring the
          travellers to enjoy having the last one.
        rolls:
          - >-
            Reaching <child> without a smile. Failure roots a traveller's feet in gold until a friend is rude.
            | Resolve + Survival
          - >-
            Spoiling <child>'s moment. Failure makes <child.him> a statue until the Laureate relents. | Presence +
            Convince
      revelation:
        name: The Admirer
        where: height
        text: >-
          The Laureate lets itself be seen. It is twelve feet tall, shy and delighted to meet them. It could undo its
          work with a word, but <villain> told it that mortals find endings agony. It means to catch each person's best
          moment, and would hate to be early. Blows pass through it, but it listens. Given a good argument, it promises
          to hear both sides <at hall>, which earns a reroll in the finale. It chatters fondly about <villain>'s little
          ways, and regrets that <they hold> back from gloating, though plainly bursting to. A listener can work out how
          to beat <villain>: <weakness>.
      cliffhanger: >-
        "I saw that smile. You do love finding things out," says the Laureate, and gold races up one traveller from
        heels to chin.
      escape:
        name: Up to the Neck
        where: height
        text: >-
          The gold will close over the traveller's head in one minute. It retreats from anyone who looks let down, or
          who says that something better is coming. The others have a bucket of cold slops left by the Wet Blankets,
          every embarrassing thing that they know about their friend, and the Laureate's dread of being early.
        rolls:
          - >-
            Ruining the moment, or promising a better one. Failure frees all but one arm, which stays gold until the
            story ends. | Presence + Convince
      counterstrike:
        name: Visiting Time
        where: lodging
        text: >-
          <villain come> to Grizzle's door with her father, who has not spoken to her for ten years and is ready to beg
          her pardon. <performer> is ordered to follow that with a joke, and must either tell it or fluff it on purpose.
          The travellers have a minute in which to stop the old man, or to sour the reunion. Either way, the fuss brings
          on her labour, and the Laureate carries her bed to <hall>.
        rolls:
          - >-
            Reviving the old quarrel, which was over a borrowed blanket. On a failure the father is forgiven, and he
            and <worker> turn to gold on the spot. | Ingenuity + Convince
      finale:
        name: The Happy Event
        where: hall
        clues:
          - The Laureate has set out pedestals for everyone <at hall>.
          - >-
            <performer> has heard that the Laureate will move the birth to <hall>, where all can hear.
          - <villain mean> to watch the last of the opposition turn to gold <at hall>.
        text: >-
          Grizzle is in labour, early if the travellers have forced the pace. The Laureate has wafted her bed here, and
          everyone who is still flesh after it. They wait outside a curtain, grumbling for dear life. Behind the
          curtain, <healer> says that it will be minutes. After four failed rolls, the baby comes. The Laureate stands
          by, ready to hear anybody. <villain wait> beside it, careful not to enjoy this yet.
        tactics: >-
          <villain begin> by praising the travellers, to set their fingers turning. If threatened, <they call> on the
          last of the Gilded Youth to sing, and one listener turns to gold with each verse until the singers are shouted
          down.
        rolls:
          - >-
            Using <villain>'s weakness, without once looking pleased. In the panic <they blurt> out the whole plan, and
            the Laureate banishes <them>. On a failure that traveller grins, and is gold to the waist. | Resolve +
            Subterfuge
          - >-
            Convincing the Laureate that the baby's first word will be better still, and so on for ever. Appalled at
            having been early, it banishes <villain>. On a failure the speaker's tongue is gilded. | Presence + Convince
          - >-
            Admitting defeat, and admiring the scheme until <villain gloat> and <~are> gilded. Hearing what made <them>
            so happy, the Laureate relents towards everyone else, and will take <them> away as an ornament, with all
            <their> belongings. On a failure the speaker smirks first, and is gold to the neck. | Presence + Subterfuge
          - >-
            Daring the Laureate to live a mortal day, which takes it one blink. It comes back glad that breakfast gave
            way to lunch, and banishes <villain> for lying. On a failure it stops at the first nice moment, and gilds
            the speaker's legs in thanks. | Ingenuity + Convince
      resolution: >-
        The baby is born, and is furious. The Laureate, humbled, starts waking the locals and thawing the travellers.
        But one statue is a very old man, gilded in his last illness. He has one day left in him, and his daughter asks
        the travellers whether it must be today.
      aftermath: >-
        Everyone is free to be kind, and finds it embarrassing. "I hope you have a rotten journey," says <elder>,
        hugging each of them hard.

  - name: The true tongue
    theme: whom gods destroy
    genres: [horror, mystery]
    villain: [schemer, ancient, psychic, not beast, not time-traveller]
    methods: [tempting, meddling, searching, building, not controlling]
    clashes: [god, cult, wish]
    setting: [writing, not transient, not the cloud harbour]
    prefers: [not city, not present, not the radar island, not the home-front village, not the opal town,
      not the summer pasture, not the oasis inn, not the sound-effects satellite, sky, not the first harbour,
      not the ice line, not the green wall]
    tags: [grief]
    titles: [Least Said, A Figure of Speech, Take It Back]
    opening: >-
      <worker> sits <at square>, wearing a gag by choice. Last week <worker.he> said that supper was old rope, and it
      was. Then <worker.he> called a neighbour a worm. The neighbour lives in a jar, awaiting a sincere apology. Others
      tiptoe up to beg for a word against the latest trouble: <sign>. Nobody but you seems to see the child who is
      tugging at the gagged figure's sleeve.
    cause: >-
      <villain are> <method>, in order <motive>. One sentence would finish the job: "<villain have> won."
    truth: >-
      <villain> prised the tongue from a dead god's stone head, and <they keep> it alive in <worker>'s mouth. It makes
      heartfelt words come true. In a temper, <worker> told <child>, whom <worker.he> has raised, "You're nobody." Now
      the child is invisible to those who were here that day, and <worker> aches for someone forgotten. <villain
      promise>, falsely, to trade that someone for the sentence. Beat <them>, and the tongue dies, with its curses.
    twists:
      - text: >-
          The temper was arranged. <villain> had <worker>'s work spoilt all day, and the blame left on <child>, hoping
          for a curse that <worker> would pay to take back.
        hint: <child>, tagging along, complains of having been blamed for six things that day, and doing only one.
        staging: >-
          <child> recognises the cloth over the doll, which went missing on the day of the quarrel. That was one of the
          six things. The stone head tells every mind present that <villain> arranged five of them. <worker> can't
          remember the quarrel, but wavers, which earns one reroll on any way out. Afterwards <worker.he> apologises
          five times, and <child> owns up to the bowl.
      - text: >-
          Before the gag, <worker> also snapped at a crowd, "Forget the lot of you! Get out of my sight!" Twenty more
          people are wandering about, forgotten, and invisible even to the travellers. <child> can see them.
        hint: There are far more beds than people, and <child> keeps stepping round nothing and apologising.
        staging: >-
          <guard> trips over nothing, and <child> shouts, "Mind them! They're all here!" The twenty can hear the
          travellers, and can touch things. If asked, they hold back the knife or clear a path, which earns one reroll
          on any way out. They come back when <child> does.
    deadline: >-
      <worker>, desperate enough to mean anything, speaks <villain>'s sentence <due>, and dies of it. It is true from
      then on.
    ways:
      - Let <child>, who goes unnoticed, scout a safe way to <villain>. Then <weakness>.
      - >-
        Coax <child> to forgive, and carry the message. <worker> will remember, and can then call the child back and
        banish <villain>. Any wrong word may come true too.
      - >-
        Help <worker> to want an ordinary life enough to say, "Let this tongue be gone, with whoever brought it and
        all that it did." Neighbours who want miracles will interfere.
      - >-
        The god's head lies <at depths>, and is heavy enough to crush a foot. Roll it past <villain> to <worker>,
        and it will take back its tongue and banish <them>.
    ties:
      goal: >-
        <pc> could have <goal> granted in one heartfelt sentence, by making <worker> care about it. But the tongue is
        killing its host, and every use hastens that.
      bond: <child> asks <pc> for the worst thing that <pc> ever said to <friend>, and whether it was taken back.
      memory: >-
        <worker> hears a story from <pc>'s past (<memory>), is moved, and offers in mime to make it turn out
        differently. Would <pc> change anything?
      thread: >-
        A stranger in the crowd wants a sentence that would bury the truth about <thread> for ever. The request is
        written down, and gives away one piece of that truth to anyone who can get a look.
    scheme:
      motive: to be obeyed by every living thing
      method: planting a deadly power in an innocent, and bargaining for the use of it
      sign: a trail of grey stone dust winds through the place, and whispers when it is trodden on
      weakness: call out the dead god's name, which turns whoever robbed it to stone
      cause: >-
        <villain are> <method>, in order <motive>. The dust fell from a stone head that <they> dragged here. One
        sentence would win everything: "Everyone must obey <villain>."
      force: >-
        Two bearers, and a masked go-between called the Advocate, who speaks very softly and finishes other people's
        sentences.
      way: >-
        Read the name that is carved under the stone head. Then let <child>, who goes unnoticed, lead you within
        earshot of <villain>, and <weakness>.
      roll: >-
        Dodging the bearers on <child>'s signals, and shouting "Orrun!" in <villain>'s hearing. <they turn> to grey
        stone, in the middle of a word. On a failure the Advocate stops the traveller's mouth, and finishes the word as
        "Or run". | Coordination + Subterfuge
      workings: >-
        The dust leads to a sledge and a chisel, left from the theft of the tongue. A chip of it lies there,
        muttering. | Held in the mouth, the chip makes one very small thing true, and then crumbles. | Resolve +
        Convince | The dust falls silent, and is swept up.
      means: >-
        The stone head has forgotten its own name, which is carved underneath it. Levered up, it proves to be Orrun.
        <villain> must hear it. | Strength + Craft
    castings:
      - villain: The Master
        method: posing as a comforter
        weakness: destroy him too
        cause: >-
          <villain are> <method>, in order <motive>. Hypnotism gets him through any door, but he needs one sentence to
          be said freely: "The Master will outlive everything."
        force: >-
          Alone, and known here as Mister Solace. He always has a clean cloth ready, just before the tears start.
        way: Make <villain> picture outliving everything, alone in the dark, and so <weakness>.
        roll: >-
          Telling the Master what the stone head told: no stars, no enemies, nobody to be cleverer than, and no way to
          die. He goes grey, tears up the script, and flees. On a failure he laughs, and hypnotises the speaker into a
          minute's silence. | Presence + Convince
        workings: >-
          A comfortable chair stands here, with a pair of black gloves and notes on what makes <worker> cry. | The
          notes can be altered, so that tonight's visit strikes quite the wrong note. | Ingenuity + Subterfuge | The
          chair is empty, and people remember with a shudder how much they liked him.
        means: >-
          The stone head once wished to outlast its world, and is still here, unable to move. Coaxed, it tells what the
          first million years were like, in words that a traveller can repeat. | Presence + Convince
      - villain: Cyberman
        method: trigger of a reality weapon
        weakness: give them back their feelings
        cause: >-
          <villain are> <method>, in order <motive>. Their silver Cybermats measure grief, for they need someone with
          a broken heart to say one sentence: "Nobody will ever feel anything again."
        force: >-
          Five, under a Cyber-Leader whom the locals call Black Handles. It recites words of comfort from a list, with
          their numbers. At the last moment it will crush the doll, so that the sentence comes from a broken heart.
        way: >-
          Distract <villain> while <child>, whom no sensor detects, slips in to <weakness>.
        roll: >-
          Keeping Black Handles arguing, while <child> carries the dead one's device in among them, unseen, and stamps
          on it. All five feel the grief that they came to use, and fall dead. On a failure the speaker is hurled into
          the child, and the device skids away. | Presence + Subterfuge
        workings: >-
          The silver things empty their tears into a gauge, which measures how near <worker> is to wanting never to
          feel again. It is almost full. | Topped up with tears of laughter, it gives nonsense, and the plan is
          delayed. | Presence + Science | The gauge cracks, and the silver things curl up and stop.
        means: >-
          One Cyberman tried the tongue first, to no effect, and lies burnt out <at edge>. The device that held down
          its feelings is linked to all the others. Carried close to them and broken, it will break theirs too. |
          Ingenuity + Technology
      - villain: The Widow of Hours
        method: bargaining with a mourner
        weakness: break the hourglass
        cause: >-
          <villain are> <method>, in order <motive>. She needs a mortal to say one sentence, and mean it: "Every heart
          belongs to the Widow."
        force: Alone. She speaks in a whisper, and waits for people to kneel before she answers them.
        way: Hold <villain>'s attention while <child>, whom she can't see, creeps close enough to <weakness>.
        roll: >-
          Weeping so well that the Widow lifts her veil, while <child> takes aim with a pebble. The hourglass bursts,
          and she blows away as sand. On a failure she tastes the lie, and takes a year of the weeper's life until she
          is beaten. | Presence + Subterfuge
        workings: >-
          The missing hours are kept here in little heaps of sand, each barely enough to get her through a day. A
          new veil is laid out, fit for a god. | Scattering the sand gives everyone their hours back, and leaves her
          slow. | Coordination + Subterfuge | The new veil falls to dust, and everybody has one very long afternoon.
        means: >-
          She lifts her veil only to listen to weeping. A traveller can rehearse a grief that will hold her, while
          <child> practises with a pebble. | Presence + Subterfuge
      - villain: Doctor Ilvane
        method: grafting a wish-granting relic
        weakness: what her people would think
        cause: >-
          <villain are> <method>, in order <motive>. She has written their names over the beds, and needs the patient
          to say one sentence: "Every bed here holds the one whose name is over it."
        force: Alone. She takes the pulse of anyone who argues with her, and warns them that this may hurt.
        way: Find out who <villain>'s dead were, and who sleeps in each bed now. Then face her, and <weakness>.
        roll: >-
          Saying her dead people's names as she would, ending with her daughter Senna, and asking what Senna would think
          of the price. She draws out the graft, and goes away weeping. On a failure she says that this may hurt, and
          sedates the speaker for a round. | Presence + Convince
        workings: >-
          A pot of red ink stands by a list that matches each bed to one of her dead. Her daughter's name, Senna,
          has been rubbed out and rewritten many times. It is down for <child>'s bed. | A close look at the rubbings
          shows that she knows a child sleeps there, and is ashamed. | Awareness + Intuition | The names are washed
          from the beds, and copied on to a memorial.
        means: >-
          The names are in her own people's script. With the stone head's help, a traveller can learn to say each
          one as she would. | Ingenuity + Knowledge
    adventure:
      aim: to have one sentence spoken with feeling, before the speaker burns out
      cast:
        worker: to learn who is missing, but is gagged, and shakes too much to write (so mime everything)
        child: to be seen, and asked back | Forgotten child | Subterfuge (Sneaking), Athletics, Intuition | Home
        leader: to get a few useful things said
        healer: to bring down <worker>'s fever
        scholar: >-
          to compose the perfect sentence | Vain wordsmith | Knowledge (Languages), Convince, Subterfuge | Pride
        guard: >-
          to protect everyone, even if it means killing a friend | Frightened protector | Conflict (Knives),
          Athletics, Subterfuge | Duty
      henchman:
        who: scholar
        text: >-
          Is writing out the sentence for <villain>, with a speech to put <worker> in the mood. The fee is an extra
          clause, granting its author fame. Changes sides on learning from the stone head that the clause will be cut.
      extras:
        Orrun: >-
          A stone head, and all that is left of an alien god. It speaks in the mind, and can't move or be hurt, so use
          only its mental figures. Wants company. | Lonely god | Knowledge (History), Intuition, Convince | Guilt
      factions:
        The Petitioners: Bring sad stories all day, hoping to move <worker> to speech.
        The Stoppers: Follow <guard>. They love their neighbour, but have been sharpening something.
      clock:
        - The gag slips, <worker> mutters "It's so cold", and frost covers everything.
        - >-
          The travellers begin to forget <child> too. Each rolls Resolve + Intuition, and whoever fails can't see
          <child.him> until a friend says the name.
        - Light shows through <worker>'s skin. The Stoppers give up arguing, and set a time.
      prologue: >-
        A bowl smashes. <worker>, worn out, rounds on <child> and shouts something. Then <worker.he> stands alone in
        the room, wondering who broke the bowl, and why there are two beds. "I'm here," says <child>. "I'm right
        here."
      arrival:
        where: square
        text: >-
          The travellers were not here when <child> was called nobody, so they can see <child.him>. <child.he> bursts
          into tears on being looked at. The locals can't see, hear or remember <child.him>, and telling them stirs no
          feeling. <leader> takes them for <cover>, and explains the rules: don't startle <worker>, don't annoy
          <worker.him>, and don't drop the worm. <worker> mimes a question, holding one hand at the height of a
          child's head.
      leads:
        - name: The Second Bed
          where: lodging
          pointer: <worker> has a room <at lodging>, and stares all night at a small bed that belongs to no one.
          text: >-
            <child> shows the travellers three proofs of a life: a height mark, a mended toy and a hidden present. Each
            one shown to <worker> brings back a scrap of feeling, though it will take <child>'s forgiveness, passed on,
            to finish the job. <child> is still too hurt to give it. <child.he> saw it all start with a grey sweet,
            which someone left where <worker> sleeps. That was the tongue, shrunk.
          clue: The sweet's wrapping is a scrap of shroud, and <child> has seen more of it <at depths>.
          test: Awareness + Intuition
        - name: Say Ah
          where: store
          pointer: <healer> treats <worker> in private, <at store>, and has come out shaking.
          text: >-
            The tongue is grey stone, and far older than the mouth. Its fever will kill <worker> in days, and no blade
            will cut it out. Words must be spoken and heartfelt to come true. The apology to the worm failed, since it
            was made out of duty. "Come back" fails too, until <worker> remembers who is meant. <worker> explains in
            mime that <villain have> promised to bring the missing someone back. The examination hurts, and the patient
            must be kept from swearing.
          clue: The tongue pulls like a lodestone towards <depths>.
          test: Ingenuity + Medicine
          rolls:
            - >-
              Examining gently. On a failure the patient yelps "You clumsy ox!", and a traveller has hooves. It was
              only half meant, and wears off by morning. | Coordination + Medicine
        - name: The Drafting Committee
          where: hall
          pointer: <leader> and <scholar> are deciding what <worker> should say next.
          text: >-
            The list includes "Nobody will be hungry" and "We shall never grow old", and the travellers can point
            out that both are true of the dead. <scholar> keeps one sentence covered with a sleeve, and can be
            flattered into reading it out and saying that <villain> ordered it.
          clue: <scholar> drops off each day's draft <at depths>, and has never dared to linger.
          test: Ingenuity + Convince
      herring:
        clue: The worm has gone from its jar, and <leader> had a grudge against that neighbour.
        truth: <child> has moved him somewhere damper, and is feeding him peelings.
      shortcuts:
        - >-
          Making <worker> remember early. If <child> is coaxed to forgive, it works, but leaves <worker>
          senseless for hours. <villain seize> the child, who can now be seen. Play the finale with this hostage in
          place of the doll, and a reroll each. Any winning roll frees the child, and <worker> banishes <villain>.
        - >-
          Giving <worker> the words to end it. They must be meant, and <worker> is still pinning every hope on
          <villain>'s promise. A small, kind wish does come true, such as curing the worm, but each moves the clock on a
          step. So does a wish for a traveller's own ends, which lapses when the tongue goes.
        - >-
          Taking <worker> away in <ship>. The tongue kills just as fast anywhere, and <worker> soon sobs, "I want to
          go home," and is there. While <worker.he> is aboard, the instruments trace the tongue's power to <depths>.
          Play the scene with the stone head next.
        - >-
          Going early to <shrine>. They find a stand for a script, and a length of string. <scholar> comes to try out
          the echo, and can be followed to <depths>.
      trouble:
        name: Get Away from Me
        where: workshop
        text: >-
          <guard> lunges with a knife, the gag slips, and <worker> cries, "Get away from me!" Everything does.
          People, tools and benches slide outwards, faster and faster. Someone must climb back against the flow, and
          give <worker> a reason to say "Stop". <villain are> glimpsed outside, watching over <their> investment.
        rolls:
          - Climbing across the floor. Failure means being flung against a wall, and hurt. | Strength + Athletics
          - >-
            Calming <worker>. On a failure it stops only when everyone has been swept out of the door, and the
            Stoppers double in number. | Presence + Convince
      revelation:
        name: The Dead God
        where: depths
        text: >-
          <villain have> left a stone head here, as big as a barrel, with its mouth prised open. It is all that is left
          of the god, and it still speaks in the mind. If asked, it can send a thought to anyone nearby. It says that
          <villain know> of the child, but can't see <child.him> or bring <child.him> back. <worker> won't take a
          stone's word for that. The head knows the whole plan, and that only its thief's will keeps the tongue alive.
          Once <villain are> beaten, it will crumble, and its curses with it. The head could take the tongue back
          itself, if it were rolled up to <worker>, but only with the thief there to be accused. It offers another way
          to beat <villain>: <weakness>.
      cliffhanger: >-
        <worker> is at the door, ungagged, having been told that the travellers took the missing someone. "I wish
        that you had never..."
      escape:
        name: The End of the Sentence
        where: depths
        text: >-
          The travellers are already growing transparent. <worker> has never wished anyone unborn before, and sticks
          on the last words for long enough to give each player one action. They have the child's name, which still
          hurts to hear; the stone head, which will carry any thought into <worker>'s mind; and the chance to shout
          a harmless ending, such as "got wet". Afterwards <worker>, horrified, ties the gag again and runs home.
        rolls:
          - >-
            Stopping or bending the sentence. On a failure it ends "come in here", and they are suddenly outside.
            They can walk back in, but the clock moves on a step. | Presence + Convince
      counterstrike:
        name: Nothing to Remember
        where: lodging
        text: >-
          <villain have> heard that <worker> is starting to remember, and <~come> to burn the small bed, the mended
          toy and the hidden present. <scholar> is handed the flame, and must either use it or drop it and run. In
          that case <villain start> the fire. As each thing catches, <child> grows fainter, even to the travellers.
          The bed is past saving, but the rest may not be.
        rolls:
          - >-
            Getting past <villain> to snatch the toy and the present. Either one will still help <worker> to
            remember. Failure saves only one, and costs a bad burn. | Coordination + Athletics
      finale:
        name: One Sentence
        where: shrine
        clues:
          - The stone head has heard that the sentence will be spoken <at shrine>.
          - <scholar> has been told to bring the final draft to <shrine>.
          - <villain have> had a child-sized doll carried to <shrine>, under a cloth.
        text: >-
          <villain stand> by a small veiled shape, which is only a doll. <scholar>, or a hastily found deputy, lays down
          the script and begins a speech about loss. <worker>, blazing with fever, unties the gag. The Petitioners crowd
          round, <guard> is creeping up with a knife, and the real child stands between them all, shouting and unheard.
          The stone head lies just beyond the crowd: if the travellers left it, it talked some Stoppers into smuggling
          it here under a sheet. After three failed rolls, <worker> speaks the sentence and dies, and it comes true.
        tactics: >-
          <villain have> a string that makes the doll stir, and <~hurry> the speech along. If threatened, <they tell>
          <worker> that the travellers have come to take the child away. If losing, <they set> the Stoppers on <worker>,
          and whoever steps between is wounded. If the doll is uncovered, <they say> that the sentence will bring it to
          life, and <worker> wants to believe it.
        rolls:
          - >-
            Following <child>'s signals through the crowd, to come at <villain> from behind and use <their> weakness.
            <they flee>, leaving the doll. On a failure <worker> cries "Keep back!", and a traveller is flung ten paces.
            | Coordination + Subterfuge
          - >-
            Passing on <child>'s own words, "I know that you were tired, and I want to come home", until <worker>
            remembers. One sentence then brings the child back, and a second banishes <villain>. On a failure <worker>
            thinks that the doll has spoken. | Presence + Intuition
          - >-
            Making <worker> long for a dull day and a harmless grumble, enough to wish away the tongue and all that it
            did. <villain vanish>. On a failure <guard> springs, wounding whoever steps in the way. | Presence +
            Convince
          - >-
            Rolling the stone head through the crowd to <worker>. It takes back its tongue, and banishes <villain> with
            one word. On a failure it topples, and pins a traveller until the next try. | Strength + Athletics
      resolution: >-
        The stone tongue is gone, and the fever breaks. <child> is seen and remembered, and the worm is a neighbour
        again. One crumb of stone is left, good for one sentence from anyone who means it. <leader> has a list, and the
        stone head would like some company. Let the players word it.
      aftermath: >-
        <worker> says, "You are the best child in the world," and nothing happens at all. <child> says that it must
        have been true already.

  - name: The wager on a temper
    weight: 2
    theme: whom gods destroy
    genres: [pulp, hard-boiled]
    villain: [schemer, trader, time-traveller, not beast, not lawkeeper]
    methods: [tempting, meddling, impersonating, searching, not controlling]
    clashes: [luck, mishap, bet, god, celebration]
    setting: [metal, not transient, not the rent party, not the Frost Fair]
    prefers: [sky, not present, not hot, not the first harbour, not the radar island, not the home-front village,
      not the road station, not the summer pasture, not the stone city]
    titles: [The Last Straw, House Rules, A Very Patient Person]
    opening: >-
      A small black cloud hangs over <trader>, and follows <trader.him> about, raining. In ten days <trader.he> has lost
      home, stock and savings, and been struck by lightning twice. "Can't complain," <trader.he> says, with one eye
      twitching. It may not all be luck: <sign>. Then everything stops, even the raindrops, and two tall, glittering
      figures stroll up to ask whether you would care to place a bet.
    cause: <villain are> <method>, in order <motive>. One wish from an immortal would finish the job.
    truth: >-
      <villain have> bet Lady Odds and Lord Evens, two bored immortals, that <trader>, the mildest person here, can be
      made to hit someone. The prize is a wish, to be paid for by turning everyone here into wooden game pieces. By
      the rules, only dice may deal the misfortunes. <villain have> secretly loaded the dice, and <~add> more trouble
      by hand while the immortals aren't looking.
    twists:
      - text: >-
          <trader> once nearly killed a friend in a rage, and came here under a new name, sworn never to raise a
          hand again. <villain have> just found out, and the immortals would be furious at not being told.
        hint: >-
          The gossip is that <trader> once caught a falling knife without looking, and mutters, "I swore never again,"
          when provoked.
        staging: >-
          <villain call> <trader> by the old name, Hammer, and <~ask> how the friend's head is mending. <trader> shifts
          into a fighter's stance. "You knew?" says Lord Evens. A traveller who objects has one more proof of cheating.
          Reminding <trader> of the oath instead earns a reroll on any way out. Afterwards Lady Odds lets slip that the
          friend is well, and forgave it years ago.
      - text: >-
          The immortals are pieces too. Something far larger has bet that those two can be made to feel shame, and
          sends good luck to anyone who tries to shame them.
        hint: Time stops for a moment, and Lord Evens strolls by. A very small black cloud is following him.
        staging: >-
          Far overhead, much bigger dice rattle. Lord Evens feels his first drop of rain, and Lady Odds finds a
          maker's mark on her own heel. Any traveller who asks them how it feels, or names one thing that <trader>
          has lost, earns a reroll on any way out. When the game ends they both blush, and something enormous is
          heard collecting its winnings.
    deadline: >-
      The bet runs out <due>. The last misfortune falls on <child>, whom <trader> has raised, and the blow is struck
      with a minute to spare. <villain get> the wish, and everyone here becomes a game piece.
    ways:
      - >-
        Join the game, raise the stakes until <villain> can think of nothing else, and <weakness>. A player who is
        absent at the end loses the bet.
      - >-
        Steal two proofs of cheating from <villain>, such as a loaded die, and show them to the immortals. They will
        cancel the bet, and turn <villain> to wood instead.
      - >-
        Tell <trader> about the bet, and help <trader.him> to be furious in words alone, until time runs out. <villain>
        will lose, and be thrown out by the immortals. Misjudge it, and <trader.he> swings at you.
      - >-
        Bet the immortals that they can't bear an hour under that cloud themselves. If they give in, they must end the
        game and send <villain> away. If they don't, whoever made the bet is wood until the game ends.
    ties:
      goal: >-
        Lady Odds offers <pc> one throw of a die. A 4 or more makes the next attempt at <goal> a lucky one. Less
        takes away ever having wanted it, until the game is over.
      bond: >-
        Lord Evens has a little wooden figure of <friend>, whom he is considering for the next game. He will give it
        up if <pc> suggests somebody else.
      memory: >-
        Lord Evens claims that an episode from <pc>'s past (<memory>) was only a throw of his dice. If <pc> can name one
        part of it that was a choice, the cloud must lift for an hour.
      thread: >-
        The immortals once had a bet about <thread>, and watched it all. They will answer one question about it, yes or
        no, for each of <trader>'s misfortunes that a traveller takes over.
    scheme:
      motive: to win a power that no mortal should have
      method: tormenting one blameless person for a bet
      sign: ropes are found half cut and steps greased, always by someone who leaves the same odd tracks
      weakness: steal the lucky counter that shields a player from the dice
      cause: <villain are> <method>, in order <motive>. The tracks lead to <their> store of saws and grease.
      way: >-
        Risk a seat at the immortals' table, beside <villain>, and <weakness>. After one taste of the victim's luck,
        <villain> will resign.
      roll: >-
        Placing a side bet, and swapping the green counter while <villain watch> the dice. The cloud drifts across.
        After one bolt of lightning <they resign>, and <~are> thrown out. On a failure Lord Evens turns the thief's hand
        to wood. | Coordination + Subterfuge
      force: >-
        Two lookouts, and a hooded second called the Tipster, who does the talking and quotes odds on everything
        that is said.
      workings: >-
        The tracks end at a store of saws and grease, with a model of <trader>'s daily round. Tomorrow's accidents
        are marked on it. | The travellers can go round first, and make each one safe. | Awareness + Craft | Every
        rope and step is checked, and <trader> has a whole day on which nothing happens.
      means: >-
        The counter is green, and lies by <villain>'s place at every throw. <rogue> uses counters very like it, and
        one can be filched to leave in exchange. | Coordination + Subterfuge
    castings:
      - villain: Krasko
        method: gentle person towards violence
        weakness: provoke him to violence
        cause: >-
          <villain are> <method>, in order <motive>. He is the stranger with the bracelet. He can't strike anybody,
          but he can leave a bucket on a step.
        force: Alone. He counts down under his breath to each accident, and never turns to watch it.
        way: >-
          Bet the immortals that <villain> will lose his temper first, with the whole game as the stake. Then stand
          within his reach, and <weakness>.
        roll: >-
          Making the bet, and then keeping Krasko waiting while the Damp Friends giggle. He swings, and his implant
          fells him. The immortals applaud, end the game, and flick him into a far century. On a failure the speaker is
          turned to wood until the game ends. | Presence + Convince
        workings: >-
          A timetable of <trader>'s day is pinned up here, to the second, above a box of loose pegs and frayed
          cords. None of it comes from any dice. | Making the victim five minutes late spoils a whole day of
          accidents. | Presence + Convince | The timetable is torn up, and <trader> takes a different way home.
        means: >-
          He can't bear to be kept waiting or laughed at. The Damp Friends will do both, if the travellers drill
          them in it. | Presence + Convince
      - villain: Tzim-Sha
        method: goading the feeblest opponent
        weakness: denounce him as a cheat
        cause: >-
          <villain are> <method>, in order <motive>. He breaks things by night, with his freezing touch, and has
          dropped one of his trophy teeth.
        setting: [past, not cold]
        force: >-
          Alone, with one coil of living cable. He announces his titles before every throw, and calls <trader> "the
          prey".
        way: >-
          Have the immortals summon the Stenza to watch the finish. Then face <villain> with the tooth, and <weakness>.
        roll: >-
          Holding up the tooth before the Stenza elders, and telling where it was dropped. It fits the gap in his face.
          They drag him home, and the bet is forfeit. On a failure he calls it stolen, and his touch freezes the
          speaker's arm. | Presence + Convince
        workings: >-
          A coil of living cable is hidden here, white with frost. It goes out with its master each night, and has
          recorded everything that he broke. | Its record, which is one proof of cheating, can be pulled out without
          waking it. | Coordination + Technology | The coil is taken away as evidence, and the frost melts.
        means: >-
          The immortals love an audience, and will fetch the elders of the Stenza for anyone who bets that they can't.
          <leader> found the tooth in the wreck of <trader>'s home, and will lend it. It also counts as one proof. |
          Presence + Convince
      - villain: Mister Sixpence
        method: rigging a bet on how
        weakness: call in the people he has cheated
        cause: <villain are> <method>, in order <motive>. His lucky charms are booby traps.
        force: Alone. He calls everybody "partner", and twists his ring whenever he lies.
        way: >-
          Stake something dear against <villain>'s jewellery, outcheat him, and <weakness>. He runs, and forfeits the
          bet.
        roll: >-
          Playing three cups for his ring, with the pea already palmed, and pressing the stone. The sky fills with
          creditors. He runs, and forfeits the bet. On a failure he had a second pea, and pockets the traveller's stake.
          | Coordination + Subterfuge
        workings: >-
          A tray of lucky charms is hidden here, each with a tiny motor for tripping, spilling or setting alight.
          Under it is a stack of final demands. | The charms can be reset to go off near the seller. | Ingenuity +
          Technology | All the charms are refunded, out of whatever was in his pockets.
        means: >-
          He will stake the ring on any game that he has rigged, and favours three cups and a pea. <rogue> can show
          a traveller how to palm the pea first. | Coordination + Subterfuge
      - villain: Mr Ramset
        method: rigged Good Sport contest
        weakness: let the gloating run on
        setting: [electric]
        cause: >-
          <villain are> <method>, in order <motive>. He is the man in the blazer, and each thing that he hands over
          causes the next accident.
        way: >-
          Switch on <villain>'s microphone, take him aside, and admit defeat. Then <weakness>. The immortals will hear
          him confess.
        roll: >-
          Shaking Ramset's hand in a corner, flicking the switch, and asking how he did it. Every trick booms from his
          own loudspeakers. Lord Evens voids the bet, and Ramset steps into a cupboard, which vanishes. On a failure he
          covers the microphone, and awards an exploding prize. | Presence + Subterfuge
        force: >-
          Mr Ramset, and two smiling plastic Yellowcoats from Sunnyside. He gives a commentary over loudspeakers, in a
          voice like warm treacle, and calls <trader> "our lovely contestant". If he is turned to wood, the piece is
          missing within a week.
        workings: >-
          A Sunnyside van is full of prizes, each labelled with its day: a deckchair that bites, an umbrella that draws
          lightning. The last is a toy for <child>. | The labels can be swapped, so that tomorrow's prize is a harmless
          stick of rock. | Coordination + Subterfuge | The prizes go on a bonfire, which is watched from a long way off.
        means: >-
          Lord Evens has noted, "Can't bear to win unadmired." Ramset wears a microphone in his buttonhole, and switches
          it off to boast. A spare can be filched <at hall>, to practise flicking it on again during a handshake. |
          Coordination + Subterfuge
    adventure:
      aim: to make one gentle person strike one blow
      cast:
        trader: >-
          to get through the day without making a fuss | Patient soul | Convince (Apologising), Survival, Conflict |
          Peace
        child: to see <trader> stand up to somebody
        rogue: >-
          to clean up on the side bets | Crooked bookmaker | Subterfuge (Sleight of Hand), Convince, Athletics |
          Greed
        leader: to move the bad luck somewhere else
        healer: to get the patient to admit that it hurts
      henchman:
        who: rogue
        text: >-
          Runs the betting among the neighbours, and does <villain>'s rougher work. Changes sides on learning that the
          immortals' box has a slot for <rogue.him> too. <rogue.his> confession counts as one proof.
      extras:
        Lady Odds: >-
          A bored immortal who loves a long shot, and can be argued with but not hurt. Wants to be surprised. |
          Immortal gambler | Intuition (Weak Spots), Convince (Bargaining), Knowledge | Daring
        Lord Evens: >-
          Her brother, just as immortal, who knows every rule and has never been wet. Wants a fair game. | Immortal
          stickler | Knowledge (Rules), Intuition, Convince | Pride
      factions:
        The Punters: Have bet on the day when <trader> will snap, and are giving little pushes.
        The Damp Friends: Take turns to stand in the rain with <trader>, and are getting the same luck.
      clock:
        - <trader>'s oldest friend is made to forget that they ever met.
        - >-
          <leader> sends <trader> to sleep <at edge>, for the public good. <trader> thanks <leader.him>, and slowly
          crushes a cup.
        - A small black cloud appears over <child>.
      prologue: >-
        <trader> stands before the ashes of a home, holding the one cup that was saved. The handle comes off.
        "Well," <trader.he> says, "it was an old cup." Somewhere overhead, there is a rattle of dice.
      arrival:
        where: square
        text: >-
          The immortals explain that there is a game, that they lose if <trader> hits anybody, and that every misfortune
          must come from the dice. They won't name the other player, and won't hear of cheating without two proofs.
          Until the travellers can name that player, the only bet on offer is which raindrop will land first: an even
          chance of a reroll, against a day of wet feet. The immortals vanish, unseen by the locals, and time restarts.
          <leader> takes the travellers for <cover>, and asks them to find out who is to blame.
      leads:
        - name: Can't Complain
          where: edge
          pointer: <trader> walks out to <edge> each evening, alone, carrying a sack.
          text: >-
            The sack is for screaming into. Anyone who sits in the rain and shares the next three mishaps (a
            collapsing seat, a splinter, more lightning) hears the truth: <trader> is boiling with rage, and believes
            that one cross word would let it all out. Nobody has ever said that it is fair to be angry. A traveller
            who says so earns a reroll when calming <trader.him> in the finale. News of the bet only makes
            <trader.him> angrier, and even more polite.
          clue: The cloud goes off each midnight for fresh orders, to <height>.
          test: Resolve + Intuition
        - name: An Act of God
          where: store
          pointer: The fire that took <trader>'s home smelt wrong. What was raked from the ashes is kept <at store>.
          text: >-
            Whatever the dice send smells of violets, as the immortals do. These scorched things smell of oil, and
            among them is the jar that it came in. The fire was lit by hand, which is against the rules, so the jar is
            one proof of cheating. <rogue> arrives to remove it while the travellers are holding it.
          clue: Under the soot on the jar is a delivery mark, for <height>.
          test: Awareness + Science
          rolls:
            - >-
              Keeping the jar from <rogue>. On a failure it is hidden <at depths>, and getting it back moves the
              clock on a step. | Coordination + Athletics
        - name: The Book
          where: depths
          pointer: <rogue> takes bets <at depths>, and often knows tomorrow's disaster.
          text: >-
            The travellers can bluff their way to the back, where half the neighbours are ashamed to be seen. Coming
            misfortunes are laid out as little carvings, and the last is of a child. Honest dice could not be
            foretold, so somebody is loading them. The carvings are easily pocketed, and together count as one proof
            of cheating.
          clue: Each carving comes wrapped in a token of admission to <height>.
          test: Presence + Subterfuge
      herring:
        clue: <healer> has been slipping something into <trader>'s drink.
        truth: It is a calming draught. <healer> has used a year's supply.
      shortcuts:
        - >-
          Hiding <trader> or <child>, or tying <trader> up. The immortals put every piece back as it was, even from
          inside <ship>. Lady Odds enjoys the cheek of it, and invites the travellers to watch the play <at height>.
          Go to the gaming room next.
        - >-
          Showing two proofs early, or naming the other player and betting for the whole game. The immortals come when
          called, and are thrilled. <villain claim> the right to one last throw before they decide, in public, <at
          hall>. That cuts the bet to five minutes. Go to the finale, with a reroll each for catching <them> unready.
        - >-
          Going early to <hall>. Two thrones have appeared there, smelling of violets, and nobody can shift them.
          Anyone who sits in one is whisked to the gaming room <at height>.
        - >-
          Attacking <villain>, or wrecking the tricks. Time stops before any blow lands, for the immortals protect an
          opponent until the last throw. The tricks can be wrecked, and a piece of them is one proof of cheating. But
          the dice go on rolling, and <trader> is already near the edge.
      trouble:
        name: Handicap
        where: lodging
        text: >-
          Time stops. <villain appear> between the immortals, and <~complain> that the travellers are helping the
          subject. Lord Evens rules that they must have a cloud of their own. Time restarts. For ten minutes
          everything that they try goes wrong, and the roof starts to come down with <child> under it. The trick is to
          try for the opposite of what they want.
        rolls:
          - Spotting the trick. Each failure drops something heavy on a traveller. | Ingenuity + Intuition
          - >-
            Getting <child> out, by sincerely trying not to. On a failure <child.he> comes out with a broken arm,
            and <trader> sees it. | Coordination + Athletics
      revelation:
        name: The Table
        where: height
        text: >-
          A door opens here on to a gaming room among the stars. The community is laid out on a table, alive, beside a
          box with a slot for everybody. <villain sit> opposite the immortals, who gladly recite the terms. A die that
          rolls off the table proves to be loaded, and is one proof of cheating if pocketed. Lord Evens keeps notes on
          every opponent. While the dice roll, a traveller can peep, and learn how to beat <villain>: <weakness>.
      cliffhanger: >-
        Lord Evens picks a tiny figure off the table, and a traveller rises into the air. "This one has been prying." He
        drops it over the edge.
      escape:
        name: Off the Table
        where: height
        look: The gaming room has no walls, and beyond the table there are only stars.
        text: >-
          The figure tumbles slowly towards the stars, and the traveller falls with it. Whatever happens to one
          happens to the other. The rest have a long rake for gathering in stakes, a tablecloth that hangs a very
          long way down, and Lady Odds, who stops time to agree terms if anyone shouts, "I bet I can catch it!"
        rolls:
          - >-
            Catching the figure. On a failure it lands on the hem of the cloth, chipped, and the traveller limps
            until the game ends. | Coordination + Athletics
      counterstrike:
        name: A Friendly Word
        where: square
        text: >-
          <villain stop> <trader> in front of everyone, and <~name> each neighbour who has money on the blow. That
          is no misfortune, only the truth, so it is within the rules. <rogue> is ordered to step up, chin out, and
          laugh, and must either do it or refuse before the crowd. <trader> turns white. However it ends,
          <trader.he> sends the Damp Friends away, and stops saying "Can't complain".
        rolls:
          - >-
            Talking <trader> into walking away. On a failure <trader.he> puts a fist through a door, which doesn't
            count, and will no longer speak to the travellers until the last throw. | Presence + Convince
      finale:
        name: The Last Throw
        where: hall
        clues:
          - On the table, the piece for <child> has been moved to <hall>.
          - <rogue> is selling seats <at hall>.
          - Two thrones have appeared <at hall>.
        text: >-
          Everyone can see the immortals now. The last throw has turned <child> into a wooden figure until the game
          ends, and set it teetering on the rim of a brazier. The Punters are betting on which way it will fall.
          <trader> has gone very quiet, and has picked up something heavy. The immortals lean forward beside <villain>,
          and call for any accusations or last bets. Five minutes are left, and after four failed rolls the blow falls.
          Anyone who dives for the figure saves it, is burnt, and earns a reroll. But the child is still wood, and
          <trader> no calmer.
        tactics: >-
          <villain urge> the Punters to jeer, as the rules allow. If accused, <they blame> <rogue>. If losing, <they
          bribe> the Punters to crowd a traveller into <trader>'s way, since any blow counts. Pointing out the bribe is
          one more proof.
        rolls:
          - >-
            Raising the stakes until <villain have> eyes only for the dice, and then using <their> weakness. <they
            flee>, and <~forfeit> the bet. On a failure that traveller is turned to wood until the game ends. |
            Ingenuity + Subterfuge
          - >-
            Making two proofs stick, such as the oil jar, a carving or <rogue>'s confession. Lord Evens can tell at a
            touch who is behind each. He cancels the bet, turns <villain> to wood, and shuts the box. On a failure one
            proof is ruled out. | Ingenuity + Convince
          - >-
            Turning <trader>'s rage into a five-minute speech to the immortals. Time runs out with no blow struck, and
            they throw <villain> out. On a failure <trader> swings, misses the speaker by a hair, and picks up something
            heavier. | Presence + Intuition
          - >-
            Goading the immortals into stopping time for an hour under the cloud. They give in after four minutes, call
            off the game, and send <villain> away. On a failure they last the hour out of pride, and the speaker is wood
            until the game ends. | Presence + Convince
      resolution: >-
        <child> is flesh again, and so is any traveller who was wood. The immortals offer to put everything back so that
        none of it happened. <trader> would regain a home but lose the memory, and go back to never complaining. The
        neighbours who placed bets are very keen on this.
      aftermath: Someone pushes in front of <trader>, who says, "Excuse me, I was first." Everybody cheers.
