plots:
  - name: The endless eve
    theme: a world gone mad
    genres: [mystery, science fiction]
    villain: [psychic, scientist, time-traveller]
    methods: [impersonating, controlling, tempting, not building, not meddling]
    setting: [isolated, writing]
    prefers: [not present, not vortex, not transient, not the radar island, not the hospital station,
      not the sound-effects satellite, not the travelling circus, not the robots' town]
    clashes: [tally, repair, wipe, heir, pupil, root, spore, piece by piece, swell, cells, aged, years, credit,
      drilling, shrinking, here, community, overhead, destroying, sleep]
    titles: [The Twenty-Third Eve, Always Tomorrow, Dress Rehearsal]
    opening: >-
      Everyone agrees that <event> is tomorrow. Yet the decorations hang in tatters, the <food> laid in for it
      has nearly all gone, and nobody can explain why <sign>. <child> shows the travellers twenty-two strokes of
      <marker>, in a secret place, and says, "I think I did those. One a day. I don't remember."
    cause: >-
      <villain are> <method>, in order <motive>. What is done <at here> is only a rehearsal, and stops short of
      lasting harm.
    truth: >-
      The real attempt will be made far away, on the eve of a much greater celebration, and there will be only
      one chance. So far somebody has always raised the alarm. Each night, therefore, <villain sound> <signal>,
      doctored to wipe the day from every mind that hears it, and each morning <they start> again. No news is
      let in or out.
    twists:
      - text: >-
          The travellers did not arrive today. They came six days ago, and ever since then it has been one of
          them who spoils the rehearsal.
        hint: One traveller has a half-healed cut, neatly dressed, and no idea how it happened.
      - text: >-
          <leader> is spared the forgetting, and helps. <leader.his> oldest friend has sworn to leave for good
          on the morning after <event>, and this way that morning never comes.
        hint: <leader> mouths other people's words just before they say them, and unpacks a friend's bags every night.
    deadline: >-
      <villain get> a perfect run <due>, and <~leave> to do it in earnest. <locals> are left with empty stores,
      and minds too worn to hold a new day.
    ways:
      - Learn <villain>'s routine, which hardly varies, be waiting at its weakest moment, and <weakness>.
      - Silence <signal> for one night, so that everyone wakes up remembering, and get a warning to the real target.
      - Coach <locals> to fake a perfect run, and send <villain> off with a plan that cannot work.
      - Stop everyone else's ears, and sound <signal> so hard that <villain forget> the whole plan.
    ties:
      goal: >-
        After one wiped day, <pc> finds a note about <goal>. It says, "Give it up. Trust me," and <pc> wrote it.
        Ask the player what could have prompted that, and whether to obey.
      bond: >-
        The wiping frays older memories too. After one night of it, <pc> can't recall the face of <friend>. Ask
        the player what one detail is left, and what <pc> does to keep it.
      memory: >-
        A new memory survives the wiping if it is tied to an old one. Ask the player which single fact <pc>
        fastens to a story from the past (<memory>), and how.
      thread: >-
        <guard> is spared the forgetting, and on the fourth day overheard <villain> discussing <thread>.
        <guard.he> will repeat it to anyone who remembers <guard.his> name two days running.
    scheme:
      motive: to seize a great city before one alarm can be raised
      method: practising a silent takeover on a small community
      sign: everyone has rope marks on both wrists, some old and some new
      cause: >-
        <villain are> <method>, in order <motive>. Every day <locals> are crept up on and tied up, one by one,
        and every evening they are untied.
      workings: >-
        Hundreds of cords and gags hang on pegs, each marked with a name and a best time. | The cords can be
        frayed, so that one good tug will snap them. | Coordination + Craft | The cords are used to hang fresh
        decorations.
    castings:
      - villain: Auton
        method: practising an ambush with dummies that pose
        weakness: soften their bodies
        cause: >-
          <villain are> <method>, in order <motive>. The guns stay unloaded for now, since the lesson is how to
          creep up without being seen to move.
        way: Learn where <villain> must stand stock still each day, lay your fires there beforehand, and <weakness>.
        workings: >-
          Spare dummies stand in rows, switched off, each with one wrist hanging open. Crates of live ammunition
          are packed for a journey. | The wrist hinges can be gummed shut. | Coordination + Craft | The smiling
          figures topple over, and are hollow.
      - villain: The Master
        method: trying out a mesmeric speech on one small
        weakness: giving a traveller the one job
        cause: >-
          <villain are> <method>, in order <motive>. One listener who resisted would be the death of him, so
          every word must be tested.
        way: Pose as his best subjects, learn that the speech needs someone to beat time for it, and <weakness>.
        workings: >-
          Here are a looking-glass and twenty-three drafts of a speech. Each ends, "You are tired of deciding.
          Let me." | A word can be slipped into the latest draft that will get a laugh. | Ingenuity + Subterfuge
          | The last of the trance wears off, and people agree that it went on a bit.
        means: >-
          The trance depends on a drum, beaten in fours, and <guard> keeps getting it wrong. <villain> would
          hand the sticks to anyone who seemed deeply hypnotised and could keep time. A wrong beat would turn
          the trance on the speaker. | Presence + Subterfuge
      - villain: Cyberman
        method: practising a silent round-up, with nobody
        weakness: gold dust
        cause: >-
          <villain are> <method>, in order <motive>. They have no parts to waste on a place as small as this, so
          its people are marched through idle conversion booths and put back to bed.
        workings: >-
          A row of conversion booths stands here, with ink pens clamped where the blades will go. The blades are
          in a box, counted. | The booths can be set to report success whatever happens. | Ingenuity +
          Technology | The booths are broken up, and the dotted lines wash off.
      - villain: Understudy
        method: rehearsing other people's lives while the owners
        weakness: out of character
        cause: >-
          <villain are> <method>, in order <motive>. They are practising on <locals>, a few at a time, and keep
          fluffing their lines.
        way: Learn the day's script, which hardly varies, wait until <villain are> all on stage, and <weakness>.
        workings: >-
          This is a dressing room. Three locals sit tied up behind a curtain, and everybody's habits are pinned
          to the wall, with notes. | The three can be freed, and the notes shuffled. | Coordination + Subterfuge
          | Everyone has their own life back, and a few keep an improvement or two.
        means: >-
          <villain know> how everybody behaves, so it takes a local who will do the unthinkable. <leader>, who
          has never once been undignified, can be talked into turning a cartwheel. | Presence + Convince
      - villain: Mister Sixpence
        method: trying out a confidence trick until
        weakness: people he has cheated
        cause: >-
          <villain are> <method>, in order <motive>. Every day he talks <locals> out of all that they own, and
          every evening he grudgingly returns it.
        way: Learn at what point in the patter he always shakes hands, be the one that he shakes with, and <weakness>.
        workings: >-
          Here are a rack of disguises and a box that seems to double whatever is left in it overnight. It has a
          false bottom. | The false bottom can be rigged to drop open at the worst moment. | Coordination +
          Craft | Everyone gets their valuables back, for the last time.
        means: >-
          The ring is loose, and works if twisted twice. An hour's practice with <child> teaches a handshake
          that will slip it off. | Coordination + Subterfuge
    adventure:
      aim: to get through one whole day without anyone raising the alarm
      cast:
        child: to be believed two days running
        leader: to have everything perfect for <event>
        scholar: to know why <records> no longer add up
        maker: to get one good night's sleep
        guard: to be let out, as promised, when it is over
      henchman:
        who: guard
        text: >-
          Wears earplugs, remembers everything, and puts the place back in order each night. Is sick with
          loneliness, and will turn for anyone who remembers yesterday's conversation.
      factions:
        The Organisers: Will hear of nothing that might spoil tomorrow.
        The Uneasy: A handful who find their own warnings each morning, and never quite believe them.
      clock:
        - The day fails because of <child>, who is locked up before the next one starts.
        - The last of the <food> is eaten. <maker> wakes up without a name.
        - <villain have> <scholar> shut away for good. Nobody else ever notices anything in time.
      prologue: >-
        <scholar> runs through the dark, hammering on doors and shouting, "They're here!" Then <signal> sounds.
        <scholar.he> slows, yawns, wonders why <scholar.his> knuckles hurt, and goes to bed.
      arrival:
        where: square
        text: >-
          The travellers are greeted as <cover> and handed something to carry. People are thin and cheerful.
          <guard> sighs at the sight of them, and steps aside a moment before a <lamp> falls. Anyone who hears
          <signal> tonight loses the day, unless they leave themselves clues.
      leads:
        - name: The Missing Stores
          where: store
          pointer: <scholar> is accusing everyone of stealing three weeks' <food>.
          text: >-
            Nobody stole it; they ate it. <scholar> has worked this out many times, and has hidden a note to
            <scholar.himself> in each empty container: "You have found this before. It is not the day that you
            think. Stop your ears tonight." <scholar.he> takes them for a cruel joke, until they are put in
            order.
          clue: The latest warning says only, "They watch from <height>."
          test: Ingenuity + Knowledge
        - name: The Same Repair
          where: workshop
          pointer: <maker> has blisters from a job that <maker.he> swears is not yet begun.
          text: >-
            Each morning <maker> is handed the same cracked part, said to belong to <signal>, and mends it. It
            is alien, and touching it costs the last five minutes: play the start of the scene again. From it
            the travellers can learn to make earplugs that work, and to turn the wiping up or off.
          clue: The part is tuned to answer something <at height>.
          test: Ingenuity + Technology
        - name: The Way Out
          where: edge
          pointer: >-
            <maker>'s cousin left by <edge> this morning with a last-minute invitation, and was heard to cry
            out.
          text: >-
            Twenty-three copies of the invitation lie in a heap. <guard> stops its bearer here daily, and ties
            him up until the night's forgetting. <guard.he> tries the same on the travellers, wearily, and has
            the ropes already cut to length.
          clue: <guard> keeps glancing up at <height>, like an actor waiting for a prompt.
          test: Awareness + Intuition
      herring:
        clue: <performer> hums a tune that makes listeners drowsy.
        truth: It is only a dull tune, and three weeks of practice have not improved it.
      trouble:
        name: From the Top
        where: square
        text: >-
          The travellers walk into the middle of the rehearsal, and see for themselves that <villain are>
          <method>. Then somebody screams, and the day is abandoned early. <guard> walks towards <signal>. The
          travellers have one minute to stop their ears or hide a message, and must then act as blank as
          everyone else.
      revelation:
        name: The Director's Chair
        where: height
        text: >-
          Here <villain keep> a model of <here>, with a figure for every soul and a record of each failed day.
          Beside it stands a model of the real target, a place a thousand times the size, with directions that
          would get a warning there. A list of things that could go wrong is headed by what nobody must be
          allowed to do: <weakness>.
      cliffhanger: >-
        <signal> sounds, and the travellers find themselves strolling out of <ship>, looking forward to <event>.
        (Next time: each has one word inked on a palm. Let the players choose the words.)
      finale:
        name: The Perfect Day
        where: hall
        clues:
          - On the model, every figure's path ends <at hall>.
          - <guard> mutters that it always goes wrong <at hall>, and that next time it won't.
          - The record of failures shows that <villain appear> in person only <at hall>.
        text: >-
          <villain have> an answer ready for everything that anyone has tried before, and <guard> stands by to
          sound <signal>. Anything sensible has been rehearsed against. Give Advantage to whatever is new,
          absurd or out of character.
      resolution: >-
        Sounded backwards, <signal> would restore the lost days, with all their terror. <scholar> wants every
        one; <leader> begs that people be spared. Only the travellers know how to do it.
      aftermath: >-
        <event> takes place at last, three weeks late and with almost nothing to eat. <child> rubs out the
        secret tally, and in the morning remembers doing it.

  - name: The queue
    theme: a world gone mad
    genres: [comedy, mystery]
    villain: [psychic, schemer, trader]
    methods: [searching, draining, not tempting, not confining, not abducting, not controlling]
    setting: [not cold, not transient]
    prefers: [metal, not vortex, not the hospital station, not the cotton town, not the fish-sauce town,
      not the home-front village, not the wildlife conservancy, not the rent party, not the opal town,
      not the brass casters' street, not marram sands]
    clashes: [household, meal, posing]
    titles: [Your Patience Is Appreciated, Nearly There, After You]
    tags: [mind control]
    opening: >-
      Everybody <at here> is standing in a queue. It winds round corner after corner, and it has been there for
      nineteen days. There has been a wedding in it. Word has come down the line that <sign>, but nobody will
      give up a place over that. Each of them clutches a small token. Asked what they are waiting for, they all
      smile, and no two give the same answer.
    cause: >-
      <villain are> <method>, in order <motive>. That goes faster with everyone out of the way, so <they have>
      handed out the tokens.
    truth: >-
      Whoever holds one is sure that the thing they most want is waiting at the front, and anyone who comes to
      investigate is given one too. There is no front: the queue is a loop. <guard> has walked the whole of it
      and knows, but can't face telling people what they are not going to get.
    twists:
      - text: >-
          Half of the tokens have worn out. Their holders go on pretending, because they won't abandon the
          others, and would all help if anyone had a plan.
        hint: Old enemies are sharing blankets, and someone is using a token to scrape a pot.
      - text: >-
          <villain have> handled too many tokens, and <~are> secretly starting to wonder about the front. <they
          are> paying <rogue> to keep a place.
        hint: <rogue> guards an empty gap in the line, for a client who keeps asking if it has moved.
    deadline: >-
      <villain finish> undisturbed <due>, and <~leave> the queue running. Then <hazard> comes, and nobody will
      step out of line to take shelter.
    ways:
      - Break the loop, lead the whole queue to <villain>'s door, and in the crush <weakness>.
      - >-
        Set up a front, give each person the nearest thing to their wish, and send them off in a body to turn
        <villain> out.
      - Plant a whole sackful of tokens on <villain>, who will then wait quietly for ever, and collect up the rest.
      - Spread the word that <villain have> pushed in. The whole queue will throw down its tokens and charge.
    ties:
      goal: >-
        With a token in hand, <pc> is certain that success in <goal> is waiting at the front. Ask the player
        what it looks like, and what would make <pc> step out of line.
      bond: >-
        With a token in hand, <pc> keeps glimpsing the back of <friend>'s head, thirty places further on. Ask
        the player what <pc> is so anxious to say.
      memory: >-
        The custom of the queue is that each newcomer pays for a place with a true story. Ask the player to tell
        one (<memory>), and later how it has changed after going all the way round.
      thread: >-
        A stranger in the line is waiting to be forgiven for a small part in <thread>, and will confess it to
        anyone who says that this is the front.
    scheme:
      motive: to recover a weapon that was hidden here long ago
      method: pulling up the floor of one home after another
      sign: somebody is taking up the floors, one home at a time
      workings: >-
        A plan of every home lies here, with all but a few crossed off, beside a rod that twitches towards the
        weapon. | The rod can be bent to point the wrong way. | Ingenuity + Technology | The weapon is found
        under <hall>, rusted solid, and the floors are put back.
    castings:
      - villain: Judoon
        method: taking every home to pieces and listing
        weakness: quote one of their own rules
        cause: >-
          <villain are> <method>, in order <motive>. Regulations say that the public must wait in an orderly
          manner, so they have issued crowd-control tokens.
        way: Break the loop, lead the whole queue to <villain> to ask for their homes back, and <weakness>.
        workings: >-
          One family's entire home lies here, sorted by size, down to the crumbs. Nothing says how to put it
          back. | The numbers can be muddled, which will force a recount. | Ingenuity + Subterfuge | The jewel
          turns up in the tread of an official boot. The homes are rebuilt, nearly right.
        means: >-
          The regulations are on the back of every token, too small for the naked eye. Rule 88 says, "If the
          householders attend in person and object, the search is void and all damage shall be made good." |
          Awareness + Knowledge
      - villain: Skithra
        method: stripping empty homes of everything that was
        weakness: booby-trap something
        cause: >-
          <villain are> <method>, in order <motive>. Fighting breaks the goods, so they have scattered a crate
          of tokens, which they also stole.
        way: Let <villain> overhear that there is a marvel at the front of the queue, and then <weakness>.
        workings: >-
          Every good tool in the place is heaped here, sorted by shininess. Somebody has tried to wire a ladle
          into an engine. | The best of the loot can be hidden, and rubbish left instead. | Coordination +
          Subterfuge | The loot is laid out <at square>, and people refuse to form a line for it.
        means: >-
          Anything that ticks and glitters will do, and one can be built <at workshop>. Rigged to spray tokens
          when it is plugged in, it will leave the whole hive queuing in its own ship. | Ingenuity + Technology
      - villain: Kerblam! Man
        method: packing up a whole neighbourhood and shipping
        weakness: formal complaint
        cause: >-
          <villain are> <method>, in order <motive>. Residents who might object have been placed on hold, by
          means of the tokens.
        way: Break the loop, lead the queue to <villain> so that somebody is at last first in line, and <weakness>.
        workings: >-
          Somebody's whole home stands here in forty boxes, ready for collection. The label says, "Store until
          called for." | The boxes can be readdressed to where they came from. | Ingenuity + Subterfuge |
          Everything is unpacked, and the children have the wrapping to pop.
        means: >-
          The terms are on the back of every token, too small for the naked eye. A complaint counts only if made
          from the front of the queue, in the words, "I am not completely satisfied." | Awareness + Knowledge
      - villain: The Widow of Hours
        method: drinking the hours that people waste
        weakness: break the hourglass
        cause: >-
          <villain are> <method>, in order <motive>. She misses having pilgrims, and has made her own by handing
          out the tokens.
        workings: >-
          A great glass funnel hangs here, and sand runs into it out of the empty air. Each grain, touched, is
          somebody's dull afternoon. | The funnel can be cracked, so that most of it leaks back. | Coordination
          + Craft | The stolen months go home, and everyone feels that they have had a long holiday.
      - villain: Tallyman
        method: claiming every home whose owner stays
        weakness: count aloud
        cause: >-
          <villain are> <method>, in order <motive>. Their law forbids them to turn anyone out, so they have
          simply given everybody a token.
        way: Find one home that has been slept in all along, demand a public reckoning, and <weakness>.
        workings: >-
          Grey tally sticks hang in rows, one for each home, with a notch for every night that it has stood
          empty. Each has room for only a few more. | A stick can be swapped for a forgery. | Coordination +
          Craft | The notches close up, and every door opens to its owner again.
        means: >-
          <child> has slept at home every night, under the bed, yet that door has been notched like the rest.
          <child.he> expects to be in trouble for it, and must be coaxed to say so in public. | Presence +
          Convince
    adventure:
      aim: to keep everyone in line until the work is done
      cast:
        guard: to keep the line happy, and never be asked what is at the front
        elder: to see <elder.his> dead sister, who is at the front
        rogue: to get rich by selling places
        leader: to be let through, on grounds of rank
        child: to get somebody to come home and make supper
      henchman:
        who: guard
        text: >-
          Marshals the queue for <villain>, and calls "Not long now!" for fear of what despair would do. Will
          help anyone who has something true to offer people instead.
      extras:
        Pushers and shovers: >-
          The angriest of the queue, who won't step out of line but will use their elbows. Want fair play. |
          Indignant crowd | Conflict, Athletics, Convince (Complaining) | Justice
      factions:
        The Nearly Theres: Believe that they are close to the front, and look down on the people behind.
        The Latecomers: >-
          Believe that they are near the back, and plot revolution. They are standing just in front of the
          Nearly Theres, round a corner.
      clock:
        - The <food> that was being passed along the line runs out. Nobody goes for more.
        - <elder> collapses, and begs to be dragged forward a step at a time.
        - The Latecomers rise up and charge for the front. The riot goes all the way round, twice.
      prologue: >-
        <worker> finds a small warm token, picks it up, and stops dead, with a look of dawning joy. <trader>
        comes by and asks, "Is this the end of the queue?" Behind them, a pot begins to boil over.
      arrival:
        where: square
        text: >-
          <ship> has landed in the line, and there is a terrible tutting. <guard> hands out tokens and shows the
          travellers to a gap. Ask each player who takes one what their character wants most: it is at the
          front. Stepping out of line then takes an effort of will, or a friend to keep the place.
      leads:
        - name: Finding the Front
          where: height
          pointer: <child> says that the queue looks funny from <height>.
          text: >-
            Getting there means crossing the line four times, and being taken for a pusher-in at each. From
            above, it plainly joins up. <child> wants only what <child.he> had before, so the tokens don't work
            on <child.him>. <child.he> has been looking after all the <animals> alone, and is worn out.
          clue: The line goes everywhere except near <store>, where something is moving.
          test: Presence + Convince
        - name: Places for Sale
          where: lodging
          pointer: <rogue> can move anyone up fifty places, for a price.
          text: >-
            <rogue> has a sack of spare tokens, and wears gloves. Opened, a token proves to hold no promise at
            all: it just tells its holder "soon". It works on any mind whatever, even a mechanical one, and
            could be retuned to say "now", or "this way".
          clue: <rogue> stole the sack from outside <store>.
          test: Ingenuity + Technology
        - name: Keeping a Place
          where: shrine
          pointer: <elder> is failing, and won't leave the line to be treated.
          text: >-
            The patient must be nursed on the move, a shuffle at a time. <elder> has passed this spot eleven
            times, and is no fool, but would rather hope than know. What <elder.he> really wants is to tell
            someone about the sister, and that loosens the token's grip.
          clue: On each circuit <elder> has seen <guard> slip away towards <store>, and come back ashamed.
          test: Awareness + Medicine
      herring:
        clue: <leader> has a golden token, and says that it comes from those in charge.
        truth: <rogue> painted it, and charged a year's income.
      trouble:
        name: Pushing In
        where: square
        text: >-
          A whisper starts that the travellers have pushed in. It runs both ways round the line and meets
          itself. Nobody will step out of place to attack them, but the whole queue coils inward like a snake,
          and it will crush its own weakest members first.
      revelation:
        name: Behind the Counter
        where: store
        text: >-
          <villain work> from here, quite openly, among sacks of tokens. <guard> is pleading to be allowed to
          get people under cover before <hazard>, and is refused. Left alone with the travellers, <guard.he>
          confesses everything, including what <guard.he> would do if <guard.he> had the nerve: <weakness>.
      cliffhanger: >-
        A sack splits overhead, and tokens rain on the travellers. They find that they have formed a neat line,
        and it seems a pity to leave it. (Next time: each can be freed by a friend who knows what they really
        need.)
      finale:
        name: Next, Please
        where: edge
        clues:
          - >-
            On a plan of the queue, the whole loop is to be moved out of the way, to <edge>, where there is no
            shelter.
          - <guard> has orders to move the line to <edge>.
          - <villain mean> to leave by <edge>, as soon as the work is done.
        text: >-
          The first signs of <hazard> are here, and <villain are> close by, finishing off. The loop has been
          opened to move it, so for a few minutes the queue has a front, and whoever stands there can steer it.
          The first in line is <elder>, who asks whether it is <elder.his> turn.
      resolution: >-
        Everyone now knows what everyone else wants most. Some of it could be given, some is impossible, and
        some is married to other people. <guard> has the whole list by heart, and asks what to do with it.
      aftermath: >-
        A few people line up to say goodbye to the travellers, notice what they are doing, and hastily form a
        clump.

  - name: The late inhabitants
    theme: a world gone mad
    genres: [horror, hard-boiled]
    villain: [psychic, scientist, parasite, not beast]
    methods: [abducting, draining, building, searching, not tempting, not confining, not controlling, not poisoning,
      not impersonating]
    setting: [isolated]
    prefers: [not vortex, not the radar island, not the mountain sanatorium, not the hospital station,
      not the wildlife conservancy, not the robots' town, not the desert observatory]
    clashes: [meal, paid, living body]
    titles: [The Late Inhabitants, No Survivors, Signs of Life]
    tags: [grief, mind control]
    opening: >-
      <leader> is sorry to say that the travellers have come too late. Everybody here died last week, in
      <hazard>. They are being very sensible about it. They have put their affairs in order, are trying to give
      up eating, and suppose that it is only to be expected that <sign>. Every one of them is warm and
      breathing. Somewhere, hastily muffled, a newborn baby starts to cry.
    cause: >-
      <villain are> <method>, in order <motive>. The living would put a stop to that, but the dead put up with
      anything.
    truth: >-
      <villain have> put something in <well> that gives everyone the same false memory of dying. The plan fails
      if people want to live again. Three days ago <healer> delivered a baby, and the dead don't have children.
      Half convinced and wholly terrified, <healer.he> is hiding it from the neighbours, who would leave it <at
      edge> for the living to find.
    twists:
      - text: >-
          One person really did die last week, of a fever, and it was <leader>'s child. <leader> avoids the
          water and knows the truth, but plays along, because this way they are still together.
        hint: <leader> alone has cracked lips, and talks to someone at waist height.
      - text: >-
          The memory was not invented, but taken from next year, when <hazard> really will strike. It shows
          exactly where people must not be standing.
        hint: In everybody's memory of dying, the children are a little taller than they are now.
    deadline: >-
      <locals> hold their own funeral <due>. They file into <depths>, lie down, and leave the rest to <villain>.
      Not one of them ever comes home.
    ways:
      - Play dead, since <villain take> no care around the dead, and wait for the moment to <weakness>.
      - Clean <well>, and then cook something that smells too good for a corpse to ignore.
      - Bring the baby to the funeral, and pass it from hand to hand until nobody can go on being dead.
      - >-
        Agree that they are ghosts, point out that ghosts have nothing to fear, and set them to haunt <villain>
        out of the place.
    ties:
      goal: >-
        After one sip of the water, <pc> remembers dying too, and is excused for ever from <goal>. Ask the
        player whether that comes as a grief or a relief.
      bond: >-
        After one sip of the water, <pc> remembers dying too. <leader> kindly offers to take down a last message
        for <friend>. Ask the player what it says.
      memory: >-
        <child> died too young to have done anything much, and asks <pc> what living was like. One story from
        the past (<memory>), well told, will make <child.him> want a turn.
      thread: >-
        Thinking it past mattering, <rogue> is confessing to everything, including robbing a stranger of some
        evidence about <thread>. It is still under the bed.
    scheme:
      motive: to live for another thousand years
      method: drawing the life out of people who have stopped defending it
      sign: everyone's shadow is a little paler each morning
      cause: <villain are> <method>, in order <motive>. It can't be taken from anyone who is holding on to it.
      workings: >-
        Rows of jars stand here, one for each local, each with a finger's depth of something warm and bright.
        | They can be unstoppered, and what is in them finds its own way home. | Coordination + Science |
        Everyone's shadow comes back, as black as ever.
    castings:
      - villain: Cyberman
        method: converting people who have given up
        weakness: back their feelings
        cause: >-
          <villain are> <method>, in order <motive>. Their equipment is failing, and works only on a mind that
          has stopped fighting.
        workings: >-
          Steel suits lie in rows, like coffins, one in every local's size. There are some very small ones. |
          Their catches can be bent so that none will close. | Strength + Craft | The suits are beaten into
          cradles and cooking pots.
        means: >-
          One small box holds down the feelings of them all, and their leader wears it on its chest. Anyone laid
          out as a corpse will be bent over and measured. <healer> can teach the trick of lying still enough. |
          Resolve + Subterfuge
      - villain: Slitheen
        method: faking a disaster that leaves no
        weakness: something sour
        setting: [not past]
        cause: >-
          <villain are> <method>, in order <motive>. A massacre would void the sale, so the owners must bury
          themselves.
        workings: >-
          A stout stranger's skin hangs on a peg, beside a glowing brochure: "Charming, fully furnished,
          previous owners deceased." | A picture of the baby can be sent to the buyer. | Ingenuity + Technology
          | The buyer withdraws, and sends some very large people to ask for the deposit back.
      - villain: Morax monarch
        method: moving into bodies whose owners have
        weakness: blazing torches
        setting: [not cold]
        cause: <villain are> <method>, in order <motive>. Anyone who clings to life can throw them out again.
        way: Join the funeral as torch-bearers, wait until <villain rise> to claim the bodies, and <weakness>.
        workings: >-
          A pit of warm mud heaves here. Faces rise in it, each modelled on a local, and sink again. | It can be
          dammed, to keep it from the beds for a night. | Strength + Survival | The mud sinks back into the
          ground, and is swept out of the bedrooms.
      - villain: Assessor
        method: correcting the facts until they agree
        weakness: appeal to their masters
        cause: >-
          <villain are> <method>, in order <motive>. They have no warrant to kill, so the deceased must be
          brought to cooperate.
        way: The dead can't go to law, but the baby is in nobody's file. Speak in its name, and <weakness>.
        workings: >-
          A stone desk holds one file, with a page for every local, each stamped DECEASED. There is none for the
          baby. | A page can be added, which will have to be looked into. | Ingenuity + Knowledge | The file is
          marked PENDING, and the red threads drop off.
        means: >-
          A notice <at edge>, in very small script, says that any living resident may object, with the words, "I
          am here, and I ask to be heard above." A crying baby will do, if somebody interprets. | Ingenuity +
          Knowledge
      - villain: Kindly Aunt
        method: persuading people to lie down and keep
        weakness: everyone is cured
        cause: >-
          <villain are> <method>, in order <motive>. The living will keep getting up and running risks, such as
          swallowing.
        way: Get one of the dead to sit up and ask for supper while <villain are> watching, and then <weakness>.
        workings: >-
          White cots are stacked here, one for every local, each with a feeding tube and a lid. | The locks can
          be taken off the lids. | Coordination + Technology | The cots are left behind, and the baby gets the
          pick of them.
        means: >-
          A chart dropped <at store> gives the words, in a doctor's dreadful handwriting: "This ward is fit to
          go home. Thank you, Nurse." They must be said briskly, beside a patient who is eating. | Ingenuity +
          Medicine
    adventure:
      aim: to get everyone to lie down quietly, and stay there
      cast:
        leader: to see everyone decently laid to rest
        healer: to keep the baby alive, and to dare believe what it means
        worker: to do a last job properly
        child: to be told that it is all right to be hungry
        rogue: to give everything back
      henchman:
        who: worker
        text: >-
          Carries water to every door, having been told by <villain> that it keeps the dead fresh. Is the baby's
          nearest kin after its mother, and has not dared to look at it. Turns if it is put into <worker.his>
          arms.
      extras:
        The mourners: >-
          A gentle crowd of the deceased, who take no care of themselves. Want everyone to be at peace. | Kindly
          mob | Athletics, Convince (Soothing), Medicine | Duty
      factions:
        The Departed: Calm, courteous and free of all their worries, and dangerous if contradicted.
        The Restless: Keep getting hungry, and meet in secret to nibble, deeply ashamed.
      clock:
        - The <food> is burnt, as being of no further use. The weakest stop getting up.
        - The baby's mother, who has been nursing it in secret, is found out and taken away to rest.
        - The baby is found, and is left <at edge> in a basket, for the living to collect.
      prologue: >-
        A family wakes on an ordinary morning. They look at one another. "Did you feel it too?" The mother nods,
        and smooths the children's hair. "Well," she says, "at least we were together," and she clears away the
        breakfast, uneaten.
      arrival:
        where: square
        text: >-
          The travellers are taken for <cover>, come to count the bodies, and everyone lines up helpfully. A
          pulse is explained as habit. <healer> coughs loudly to cover the crying, and <worker> offers a drink
          of water. Whoever accepts begins, by nightfall, to remember dying.
      leads:
        - name: The Survivor
          where: store
          pointer: <healer> goes to <store> every three hours, although the dead need nothing.
          text: >-
            The baby is in a box behind the <food>, and has a fever. <healer> has been too busy to drink much,
            and is starting to doubt. If the travellers help, <healer.he> asks them in a whisper to listen to
            <healer.his> heart and tell the truth. Then a search party knocks.
          clue: Up all night with the baby, <healer> has seen lights moving <at height>.
          test: Ingenuity + Medicine
        - name: How I Died
          where: lodging
          pointer: <rogue> is going from door to door, returning stolen goods and swapping stories of the end.
          text: >-
            Everyone is glad to describe it, and all use the same words. Each remembers a scar on the left hand,
            which hardly any of them has. Nothing here is even damaged by <hazard>. Pointing this out to more
            than one person at a time is taken as disrespect for the dead.
          clue: Wherever they really were, they all remember dying <at height>.
          test: Awareness + Intuition
        - name: Water for the Dead
          where: workshop
          pointer: People who hardly touch food are made to drink twice a day.
          text: >-
            <worker> fills the jars here, with water from <well>. A drop of it, tested, holds a tiny picture of
            <hazard>, playing over and over. Boiling kills it, and a day without it brings back hunger. <child>
            has been spitting it out, and thinks that this is wicked.
          clue: Each dawn <worker> fetches a flask from <height>, and empties it into <well>.
          test: Ingenuity + Science
      herring:
        clue: <elder> really has no pulse to be found, and is as cold as stone.
        truth: <elder.he> has always had poor circulation, and is enjoying being the expert.
      trouble:
        name: It Comes as a Shock
        where: shrine
        text: >-
          The locals decide that the travellers are dead too, and have not yet accepted it. A gentle crowd comes
          with shrouds and a jar of water. They can't be threatened, and take no care of themselves, so the
          escape must be made without letting any of them fall or burn.
      revelation:
        name: The Vat
        where: height
        text: >-
          Here <villain keep> a vat of the memory, unguarded. It can be watched, and could be swapped for any
          other that someone is willing to give up. A stray thought of the brewer's has got into the mixture,
          and shows how all this could be stopped: <weakness>.
      cliffhanger: >-
        The vat bursts over the nearest traveller, who gets up, quite calm, and says, "Oh. I didn't make it."
        (Next time: the others must each name one thing that their friend still has to do.)
      finale:
        name: The Funeral
        where: depths
        clues:
          - From here a line of people can be seen carrying their bedding into <depths>.
          - <worker> has been told to make room for everyone to lie down <at depths>.
          - One last flask, ten times as strong, has been sent ahead to <depths>.
        text: >-
          Everyone lies in rows, in their best clothes, while <leader> says a few words about each. The last cup
          is going round. <villain wait> outside, to see that nobody has second thoughts. It is very quiet, and
          any sound or smell of life will carry to every corner.
      resolution: >-
        While dead, people forgave debts, confessed to crimes and said whom they loved. Half of them want it all
        to stand, and half want the week never mentioned. They ask the travellers to rule.
      aftermath: >-
        The funeral feast is eaten by the deceased, who have seconds. The baby is named after a traveller, and
        everyone here now keeps the same birthday.
