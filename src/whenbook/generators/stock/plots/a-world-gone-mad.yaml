plots:
  - name: The endless eve
    theme: a world gone mad
    any-scheme: true
    genres: [mystery, science fiction]
    villain: [psychic, scientist, time-traveller]
    methods: [impersonating, controlling, tempting, not building, not meddling]
    setting: [isolated, writing]
    prefers: [not present, not the radar island, not the hospital station, not the sound-effects satellite,
      not the travelling circus, not the robots' town, not the gold rush town, not the ocean liner, not the opal town,
      not the last lit town, not the orchard ship, not the night train, not the wreckers' reef, not the summer pasture,
      not the lost property office, not the mountain sanatorium, not the comet riders]
    clashes: [tally, repair, wipe, heir, pupil, root, spore, piece by piece, swell, cells, aged, years, credit,
      drilling, shrinking, here, community, overhead, destroying, sleep]
    titles: [The Twenty-Third Eve, Always Tomorrow, Dress Rehearsal]
    opening: >-
      Everyone agrees that <event> is tomorrow. Yet the decorations hang in tatters, the <food> laid in for it has
      nearly all gone, and nobody can explain why <sign>. <child> shows you twenty-two strokes of <marker>, in a secret
      place, and says, "Those are my marks. I don't remember making any of them."
    cause: <villain are> <method>, in order <motive>.
    truth: >-
      The real attempt will be on another world, and a surprise can be rehearsed only on people who don't expect it. So
      <villain have> doctored <signal>: whoever hears it forgets the day. <guard>, in earplugs, must sound it each dusk,
      and keep out all news. <villain> will leave after one perfect run, but each time <child> spots the trick, and
      shouts. A gag would prove nothing, since the real audience has children too.
    twists:
      - text: >-
          The travellers did not arrive today. They came six days ago, and are put back aboard <ship> each night. They
          have already lost to <villain> six times, and have left themselves notes.
        hint: One traveller has a half-healed cut, neatly dressed, and no idea how it happened.
        staging: >-
          <guard> says a traveller's next words first, and drops a bundle of confiscated notes, in the travellers' own
          writing. The sixth and last reads, "We have never yet asked <guard.name> to help." If they ask
          now, or already have, <guard.he> does, and the next roll has Advantage.
      - text: >-
          <leader> secretly stops <leader.his> ears with wax, and wants the eve to go on. <leader.his> dearest friend,
          <maker>, is to leave for good after <event>, and this way that day never comes.
        hint: >-
          <leader> mouths other people's words just before they say them, and has been seen unpacking <maker>'s
          bags.
        staging: >-
          Two plugs of wax fall from <leader>'s sleeve. <leader.he> has remembered every day, and kept quiet so that
          <maker> would never leave. Now <leader.he> gets in the travellers' way. If anyone gets <leader.him> simply to
          ask, "Will you stay?", <leader.he> changes sides, and the next roll has Advantage. <maker> promises to visit.
    deadline: >-
      Minds wear out. <locals> are wiped once too often <due>, and never know their own names again. <villain move> on
      to a fresh audience.
    ways:
      - <villain keep> to the same routine every day. Learn it, and pick your moment to <weakness>.
      - >-
        Talk <child> into keeping quiet, so that the run seems perfect. <villain> will leave with the flaw still in the
        plan. You are staking another world on some other child's speaking up.
      - >-
        Keep <signal> silent after the trick is exposed. For once the crowd stays angry, and can seize <villain>, but
        people will get hurt.
      - >-
        Sound <signal> early, so that <villain forget> the day too. Then show <them> forged notes of it, in <their> own
        writing: "It can never work. Give up."
    ties:
      goal: >-
        <scholar> asks what <pc> would want to be told, on waking with nothing. Ask the player to put <goal> into a note
        of five words, and whether a stranger would think it worth the trouble.
      bond: >-
        <maker> treasures a <keepsake>, but no longer knows who gave it. Ask the player what <pc> would write
        down about <friend>, if the rest had to go.
      memory: >-
        <guard> has heard everything that anyone here has to say, twenty-two times, and begs for something new. Ask the
        player for a story from the past (<memory>). It earns one honest answer.
      thread: >-
        <guard> has heard <villain> discuss <thread>, and will tell anyone who remembers <guard.his> name two days
        running.
    scheme:
      motive: to seize a great city before one alarm can be raised
      method: practising a silent takeover on a small community
      sign: everyone has rope marks on both wrists, some old and some new
      cause: >-
        <villain are> <method>, in order <motive>. Every day <locals> are crept up on and tied up, one by one,
        and every evening they are untied.
      workings: >-
        Hundreds of cords hang on pegs, each marked with a name and a best time. | The cords can be frayed, so that one
        good tug will snap them. | Coordination + Craft | The cords are used to hang fresh decorations.
      weakness: smash the crystal in which every move of the plan is stored
      force: <villain have> a barrow of cords, and three gliding snares as big as cats, which tick.
      way: Let yourselves be tied up with the rest, slip your bonds while <villain are> busy, and <weakness>.
      roll: >-
        Slipping the knots, crawling to the crystal in the middle of the crowd, and stamping on it. The snares drop
        dead, and <villain flee> with no plan left. On a failure a snare trusses that traveller up properly. |
        Coordination + Subterfuge
      means: >-
        The crystal is set down in the middle of each rehearsal, to record it. The knots are always tied the same way,
        and an hour's practice teaches how to slip them. | Coordination + Subterfuge
    castings:
      - villain: Auton
        method: practising an ambush with dummies that pose
        weakness: soften their bodies
        setting: [sky]
        force: >-
          Twelve, with their guns unloaded. A bridegroom dummy, Mr Sample, speaks for them without disturbing his smile.
          What <child> shouts is, "That one moved!"
        cause: >-
          <villain are> <method>, in order <motive>. Their guns stay unloaded for now, since the lesson is how to creep
          up without being seen to move.
        way: >-
          <villain creep> to the same spots every day, so hide fuel there. Shout the crowd clear, light it, and
          <weakness>.
        roll: >-
          Shouting the crowd clear as the dummies reach their spots, and lighting the fuse. All twelve sag into puddles,
          still smiling. On a failure one stamps out the fuse and grabs whoever lit it, and the stub must be relit from
          closer in. | Coordination + Craft
        workings: >-
          Spare dummies stand in rows, switched off, each with one wrist hanging open. Crates of live ammunition are
          packed for a journey. | The ammunition can be soaked until it is useless. | Coordination + Craft | The spare
          dummies never wake, and make good hat stands.
        means: >-
          Twelve worn spots <at square> show where the dummies finish. Fuel from <store> can be hidden beside each, in a
          box wrapped up as a present, with one fuse for them all. | Ingenuity + Craft
      - villain: The Master
        method: trying out a mesmeric speech on one small
        weakness: giving a traveller the one job
        force: >-
          He passes for the master of ceremonies, and his TARDIS for his lectern. He speaks to the beat of a little
          silver drum, and sighs, "Again," at any slip. A listener who is forewarned can shrug the speech off. What
          <child> shouts is, "Why has everybody gone stupid?"
        cause: >-
          <villain are> <method>, in order <motive>. One listener who resisted would be the death of him. The applause
          is compulsory.
        way: >-
          The speech needs a drummer. Act as if deeply hypnotised, and <weakness>. A change of beat will turn the trance
          on him.
        roll: >-
          Looking glassy enough to be handed the drum, then beating fives instead of fours. He hears "You are tired of
          deciding", agrees, and can be told to go away and give up. On a failure he takes the drum back, and looks for
          another drummer. | Resolve + Subterfuge
        workings: >-
          Here are a looking-glass and twenty-three drafts of a speech. Each ends, "You are tired of deciding.
          Let me." | A word can be slipped into the latest draft that will get a laugh. | Ingenuity + Subterfuge
          | The last of the trance wears off, and people agree that it went on a bit.
        means: >-
          His notes say, "Tired of doing my own drumming. Use a good subject next time. Always in fours: fives would
          turn it on the speaker, and even I could not resist." A glassy stare and a steady five both take practice. |
          Presence + Subterfuge
      - villain: Mister Sixpence
        method: trying out a confidence trick until
        weakness: people he has cheated
        force: >-
          He is alone, and poses as a travelling banker. What <child> shouts is, "That box is bigger outside than in!"
        cause: >-
          <villain are> <method>, in order <motive>. He shows off a box that doubles any coin, invites everyone to put
          in all that they own, and empties it through a false bottom. Every evening he grudgingly puts things back.
        way: Rob <villain> while shaking his hand, and <weakness>.
        roll: >-
          Putting something in the box, shaking his hand, and coming away with the ring. Two twists bring a mob of
          angry aliens, who carry him off by the ankles. On a failure he keeps the ring, and takes that traveller's best
          possession too. | Coordination + Subterfuge
        workings: >-
          Here are a rack of disguises and a box that seems to double whatever is shut inside it. It has a
          false bottom. | The false bottom can be loosened, so that it will keep him busy. | Coordination +
          Craft | Everyone gets their valuables back, for the last time.
        means: >-
          He can't travel without his ring, but it is loose, and calls its owners if twisted twice. An hour's practice
          teaches a handshake that will slip it off. | Coordination + Subterfuge
    adventure:
      aim: to get through one whole rehearsal without a hitch
      cast:
        child: to be believed two days running
        leader: to have everything perfect for <event>
        scholar: to know who has had all the <food>
        maker: to finish one last job, and move away after <event>
        guard: >-
          to have it over with | Weary stage manager | Conflict (Wrestling), Subterfuge, Intuition | Duty
        worker: to send off one invitation, and be back for supper
      henchman:
        who: guard
        text: >-
          Was told that the practice would be done with real weapons unless somebody helped. Sounds <signal> at dusk,
          after each rehearsal. Then puts everyone to bed, sets back the date, and keeps any outsiders away with a tale
          of fever. Is sick with loneliness, and changes sides for anyone who remembers yesterday's conversation, but
          keeps up appearances until the finale.
      factions:
        The Organisers: Will hear of nothing that might spoil tomorrow.
        The Uneasy: A handful who find their own warnings each morning, and never quite believe them.
      clock:
        - Minds are wearing thin. People begin to lose their neighbours' names.
        - The last of the <food> is eaten. <maker> stands for an hour with a tool, wondering what it is for.
        - <child> finds the tally, and can no longer count it.
      prologue: >-
        At dusk an angry crowd surges forward, with <scholar> in front, shouting, "We all saw it!" Then <signal> sounds.
        <scholar.he> slows, yawns, wonders why <scholar.his> fists are clenched, and goes to bed.
      arrival:
        where: square
        text: >-
          <leader> greets the travellers as <cover>, and hands them something to carry. People are thin and cheerful.
          <guard> sighs, and steps aside a moment before somebody drops a <lamp>, as happens every day. <child> tugs a
          sleeve, and leads them to the tally. A lever here is wired to <signal>, and hidden horns carry the sound
          everywhere. Anyone who hears it forgets everything since waking, so let the players leave themselves clues.
          Stopped ears keep it out.
      leads:
        - name: The Missing Feast
          where: store
          pointer: <scholar> is accusing everyone of stealing the <food>.
          text: >-
            The <food> for the celebration was stacked in a corner here. Nobody stole it; they have been living on it.
            <scholar> has worked this out many times, and has left a note in each empty container: "You have found this
            before. It is not the day that you think. Stop your ears tonight." <scholar.he> takes them for a cruel joke,
            until somebody points out whose writing it is.
          clue: The latest note adds, "We are watched from <height>."
          test: Ingenuity + Knowledge
        - name: The Last Job
          where: workshop
          pointer: <maker> has blisters from a job that <maker.he> swears is not yet begun.
          text: >-
            <maker> is starting a farewell present for <leader>, and means to move away after <event>. Behind the bench
            are twenty-two more, all finished. The polishing wax is full of small round holes, for <guard> helps
            <guard.himself> to two pinches a day. There is plenty left for earplugs.
          clue: A trail of used earplugs leads to <height>.
          test: Awareness + Survival
        - name: The Way Out
          where: edge
          pointer: <worker> set off for <edge> this morning to send off an invitation, and was heard to cry out.
          text: >-
            Twenty-three copies of the invitation have been stuffed out of sight. <guard> stops <worker> here daily,
            and keeps <worker.him> tied up until the dusk's forgetting. <guard> wearily tries the same on the
            travellers, and asks them not to struggle, as it has been a very long day.
          clue: <guard> keeps glancing towards <height>, like an actor waiting for a prompt.
          test: Awareness + Intuition
          rolls:
            - >-
              Dodging the rope. Anyone who fails is tied up for an hour, and hears all of <guard>'s troubles. |
              Coordination + Conflict
      herring:
        clue: <performer> hums a tune that makes listeners drowsy.
        truth: It is only a dull tune.
      shortcuts:
        - >-
          Wrecking or stealing <signal>. <villain have> a spare rigged by evening, and from then on <~keep> an eye on
          it. The tools are carried back to <height>. To stay silent, it must be stopped at the last moment, as in the
          finale.
        - >-
          Going for <villain> early. By day <they hang> about <at square>, timing everybody, and <~pass> for part of the
          preparations. If accused or seized, <they nod> to <guard>, who pulls the lever, and <they slip> away towards
          <height> while everyone blinks. <they> won't kill, since that would spoil the audience.
        - >-
          Telling everybody. Most people are convinced by dusk, and then <signal> sounds. A few of the Uneasy stop their
          ears in time, and are allies from then on. One sees <guard> go to <height> in the night.
        - >-
          Taking people away in <ship>. Only the Uneasy will go, since the rest won't miss <event>. If <child> goes,
          <villain halt> the rehearsals until the best critic is returned, and <~have> <signal> sounded all the same.
      trouble:
        name: From the Top
        where: square
        text: >-
          At dusk the travellers come upon the rehearsal, and see that <villain are> <method>. Then <child> points and
          shouts, and the crowd starts forward in fury. <villain stop> <their> own ears, and <~nod> to <guard>, who
          reaches for a lever rigged to <signal>. The whole crowd is between it and the travellers, who have just time
          to stop their ears, and must then act as blank as everyone else.
        rolls:
          - >-
            Stopping their ears in time. Anyone who fails loses the day, and must be told it by a friend or by <guard>.
            | Coordination + Survival
          - Looking blank. On a failure <guard> notices, and says nothing yet. | Presence + Subterfuge
      revelation:
        name: The Director's Chair
        where: height
        text: >-
          Here <villain keep> a wax model of <here>, a picture of an alien capital, and the rehearsal notes, with blank
          pages enough for a forger. Every day's entry ends, "That child again. One perfect run, and then the real
          thing." A margin adds that the audience's minds will last only a few more days. A list of risks gives away one
          way to beat <villain>: <weakness>.
      cliffhanger: >-
        <villain stand> in the only way out, with ears stopped. "From the top, I think." Far off, <guard> is walking
        towards the lever that works <signal>, and the travellers' earplugs are lying on the model.
      escape:
        name: What Did We Come Up For?
        where: height
        text: >-
          There is a count of ten before <signal> sounds. Anyone who reaches for the earplugs is seen, but the model is
          made of wax, and a roof could be pinched off it. There is <marker> for writing on skin: let each player choose
          three words to keep. Afterwards <villain shoo> them out, like any other blank-faced strays.
        rolls:
          - >-
            Plugging their ears unseen. Anyone who fails keeps nothing of the day but those three words, and can read
            the notes again later. | Coordination + Subterfuge
      counterstrike:
        name: The Memory Test
        where: square
        text: >-
          Next morning <villain come> to make sure that the wiping worked. Everyone is lined up, and told to greet the
          travellers, who must meet them all as strangers. Then <guard> is ordered to search all pockets for earplugs,
          and must either betray the travellers or lie for them.
        rolls:
          - >-
            Getting nobody's name right. Anyone who fails is tied up <at hall>, where a friend can loosen the knots. |
            Resolve + Subterfuge
          - Getting <guard> to lie. Failure costs the earplugs, and new ones must be improvised. | Presence + Convince
      finale:
        name: The Perfect Day
        where: square
        clues:
          - On the model, every figure's path ends <at square>.
          - <guard> mutters, "Same time tomorrow, <at square>."
          - The notes show that each rehearsal is held <at square>, at dusk.
        text: >-
          <leader> has gathered everyone to see the decorations, and <villain begin> the rehearsal. <child> is at the
          front, starting to frown, and will shout unless talked out of it. <guard> stands apart, at a lever that works
          <signal>. Today's page of notes lies behind the lever, out of the crowd's sight. After three failures the
          travellers are caught, and wiped too.
        tactics: >-
          <villain ignore> the travellers for as long as the rehearsal can be saved. <they stop> <their> own ears only
          just before nodding to <guard>.
        rolls:
          - >-
            Playing a part in the rehearsal until the moment comes to <weakness>. <villain flee>, leaving the notes
            behind. On a failure that traveller is noticed, and tied up. | Resolve + Subterfuge
          - >-
            Persuading <child> to see the trick and say nothing. <villain take> a bow, <~put> everything back, and
            <~leave> for the real thing. A week later, a small alien points and shouts. On a failure <child> draws
            breath, and must be distracted. | Presence + Convince
          - >-
            Letting <child> shout, and keeping <guard> and <villain> off the lever. <villain are> buried under angry
            locals, and can be taken off in <ship> and marooned. On a failure a traveller is thrown aside, and a local
            is hurt. | Strength + Conflict
          - >-
            Plugging their own ears, pulling the lever early, and forging a line of the notes while <villain blink>.
            <they read> "It can never work" in <their> own writing, and <~go> home. The locals lose one last day. On a
            failure the traveller is hauled off the lever before it moves. | Coordination + Subterfuge
      resolution: >-
        <signal> is put right, but the lost days are gone. The notes record them all: who was brave every time, who ran,
        and who proposed on nine different evenings. <scholar> wants them read out, and <leader> wants them destroyed.
        They leave it to the travellers.
      aftermath: >-
        <event> takes place at last, weeks late and with almost nothing to eat. <child> rubs out the secret tally, and
        in the morning remembers doing it.

  - name: The queue
    weight: 2
    theme: a world gone mad
    any-scheme: true
    genres: [comedy, mystery]
    villain: [psychic, schemer, trader]
    methods: [searching, draining, not tempting, not confining, not abducting, not controlling]
    setting: [not cold, not transient, not the brass casters' street, not the rent party, not the wildlife
      conservancy]
    prefers: [metal, not the hospital station, not the cotton town, not the fish-sauce town, not the home-front village,
      not the opal town, not the summer pasture, not the canal ward, not the film studio, not moving,
      not the sound-effects satellite, not the backwater village, sky, not phones, not vortex, not the first harbour,
      not the castaways' town, not the robots' town, not the green wall, not the oasis inn]
    clashes: [household, meal, posing]
    titles: [Your Patience Is Appreciated, Nearly There, After You]
    tags: [mind control]
    opening: >-
      Almost everybody <at here> has been standing in one queue for ten days, passing <food> along. There has been a
      wedding in it. They won't give up their places, even though <sign>. They clutch small tokens, and no two agree on
      what they are waiting for. <child> asks you to make somebody come home and cook supper.
    cause: >-
      <villain are> <method>, in order <motive>. People who are busy waiting don't interfere, so <they have> handed
      out the tokens.
    truth: >-
      People who hold a token are sure that what they most want is waiting at the front. There is no front, for the
      queue is a loop. Open it, and all follow whoever is first. <guard>, who has no token, is made to keep it closed,
      and can't face telling people the truth.
    twists:
      - text: >-
          Half of the tokens have worn out. Each of those holders goes on pretending, rather than abandon the
          others, and has no idea that anyone else is doing the same.
        hint: Old enemies are sharing blankets, and someone is using a token to scrape a pot.
        staging: >-
          Someone whispers to a traveller, "Mine stopped working last week," and a neighbour says, "Yours too?" Called
          on aloud, half the queue puts its hands up. They follow any plan, which gives Advantage on the next roll for a
          way out, and afterwards each leads one friend home.
      - text: >-
          In the end the tokens work on any kind of mind, and <villain have> handled thousands. <they are> secretly
          paying <rogue> to keep a place.
        hint: <rogue> guards an empty gap in the line, for a client who keeps asking if it has moved.
        staging: >-
          <rogue> calls out to <villain>, in front of everybody, "I can't keep your place much longer!" <they
          waver>, and <~ask> what is really at the front. Any tempting answer gives Advantage on the next roll for a
          way out, and moving the kept place ahead of <elder> makes it pushing in. <rogue> keeps the fee.
    deadline: >-
      <villain finish> undisturbed <due>, but the queue goes on. People starve in line.
    ways:
      - Break the loop, lead the queue up to <villain>, and <weakness>. Then coax people home.
      - >-
        Set up a front, swap each token for the nearest thing to its holder's wish, and lead the wakened crowd
        against <villain>. Some will not forgive you for waking them.
      - >-
        Empty a sack of tokens over <villain>, without touching one, and say that the front is on a distant world. Once
        <they have> gone, coax everyone else out of line.
      - >-
        Trick <villain> into pushing in. If the management does that, people will drop their tokens and charge,
        trampling whoever is in the way.
    ties:
      goal: >-
        A stray token slips down <pc>'s collar, and success in <goal> is just ahead. Ask the player
        what it looks like, and what would make <pc> step out of line.
      bond: >-
        A stray token slips down <pc>'s collar, and there is <friend>, thirty places further on. Ask
        the player what <pc> is so anxious to say.
      memory: >-
        The custom of the queue is that each newcomer pays for a place with a true story. Ask the player to tell
        one (<memory>), and later how it has changed after going all the way round.
      thread: >-
        A stranger in the line knows something about <thread>, and will tell it to anyone who says that this is the
        front.
    scheme:
      motive: to recover a weapon that was hidden here long ago
      method: pulling up the floor of one home after another
      sign: somebody is taking up the floors, one home at a time
      workings: >-
        A plan of every home lies here, with all but a few crossed off, beside a rod that twitches towards the
        weapon. | The rod can be bent to point the wrong way. | Ingenuity + Technology | The weapon is found
        under <hall>, rusted solid, and the floors are put back.
      weakness: snap the master token, which works all the others
      force: >-
        <villain have> two digging machines, as big as barrows, which hiccup dust. Only <guard> watches the queue.
      way: Break the loop, steer the queue into <villain>'s path, and in the crush <weakness>.
      roll: >-
        Steering the queue round <villain>, lifting the master token in the crush, and breaking it over a knee. Every
        token goes cold, and the wakened crowd chases <them> away. On a failure the thief touches it bare-handed, and
        joins the line until talked out. | Coordination + Subterfuge
      means: >-
        The master token is as big as a plate, and <villain keep> it close. <rogue> has seen how it is fastened, and
        will teach the trick of lifting it for a price. Snapped, it wakes a crowd too big to face. | Presence +
        Convince
    castings:
      - villain: Judoon
        method: taking every home to pieces and listing
        weakness: quote one of their own rules
        force: Eight, under Captain Bo Kro, who stamps a receipt for everything, including insults.
        cause: >-
          <villain are> <method>, in order <motive>. It lies in the sweepings <at hall>, but a search must run its course.
          Regulations say that the public must wait in an orderly manner, so they have issued tokens.
        way: >-
          Small print says that search and tokens are void if the householders file past the Judoon in charge. Lead the
          queue up to <villain>, and <weakness>.
        roll: >-
          Marching the whole queue past Captain Bo Kro, and reading him Rule 88. He stamps the search VOID, recalls the
          tokens, and sets his troops to rebuilding before they leave. On a failure the line straggles, and its guide is
          handcuffed for obstruction. | Presence + Convince
        workings: >-
          One family's entire home lies here, sorted by size, down to the crumbs. A poster shows the jewel that is
          wanted. | The lists show that nobody has sifted the sweepings <at hall>, and there it is. Bo Kro is grateful,
          but a search, once begun, must be finished or declared void. | Ingenuity + Knowledge | The jewel is signed
          for. The homes are rebuilt, nearly right.
        means: >-
          The regulations are on the back of every token, too small for the naked eye. Rule 88 says, "If the
          householders file past the officer in charge, the search and the tokens are void, and all damage shall be made
          good." | Awareness + Knowledge
      - villain: Kerblam! Man
        method: packing up a whole neighbourhood and shipping
        weakness: formal complaint
        force: Twelve, led by Team Leader Nine, who tips its cap and says, "Your wait is important to us."
        cause: >-
          <villain are> <method>, in order <motive>. Residents who might object have been placed on hold, by
          means of the tokens.
        way: >-
          Only the first in line can have the tokens cancelled. Break the loop, march up to <villain>, and <weakness>.
        roll: >-
          Leading <elder> up to Team Leader Nine, and coaxing out the words, "I am not completely satisfied." The robots
          stop dead, switch off the tokens, apologise and vanish. On a failure <elder.he> says, "Mustn't grumble," and
          the prompter is wrapped up for storage. | Presence + Convince
        workings: >-
          Somebody's whole home stands here in forty boxes, ready for collection. The label says, "Store until
          called for." | The boxes can be readdressed to where they came from. | Ingenuity + Subterfuge |
          Everything is unpacked, and the children have the wrapping to pop.
        means: >-
          The terms are on the back of every token, too small for the naked eye. A complaint counts only if made from
          the front of the queue, at the final inspection, in the words, "I am not completely satisfied." | Awareness +
          Knowledge
      - villain: The Widow of Hours
        method: drinking the hours that people waste
        weakness: break the hourglass
        force: >-
          She is alone, apart from <guard>. She taps the hourglass at her throat whenever anyone is slow to answer.
        cause: >-
          <villain are> <method>, in order <motive>. Each day in line costs them a month of life. She misses having
          pilgrims, and has made her own by handing out the tokens.
        workings: >-
          A great glass funnel hangs here, and sand runs into it out of the empty air. Each grain, touched, is
          somebody's dull afternoon. | The funnel can be cracked, so that most of it leaks back. | Coordination
          + Craft | The stolen months go home, and everyone feels that they have had a long holiday.
        way: >-
          Lead the queue to <villain> as pilgrims. As she blesses one, <weakness>. The tokens will die.
        roll: >-
          Kneeling at the head of the pilgrims, saying, "My time is yours," and striking the hourglass as she lifts her
          veil. She blows away as sand, and the tokens go cold. On a failure she catches the wrist, and drinks a year. |
          Coordination + Subterfuge
        means: >-
          She lifts her veil only for a proper pilgrim, who kneels and says, "My time is yours." <guard> has seen
          it done, and can coach a traveller. A pebble in the fist will crack the glass. | Presence + Subterfuge
      - villain: Tallyman
        method: claiming every home whose owner stays
        weakness: count aloud
        force: Five, under Reckoner Ossick, who licks one long finger before every number.
        cause: >-
          <villain are> <method>, in order <motive>. Each notch marks a night that a home stood empty. Their law
          forbids them to turn anyone out, so they have handed out tokens.
        way: >-
          <child> has slept at home all along, and one error voids every token. Lead the queue up to <villain> as
          witnesses. Then <weakness>.
        roll: >-
          Having Reckoner Ossick recite the nights that <child>'s home stood empty, then getting <child.him> to say,
          "But I was in." The tally sticks snap, the tokens die, and the Tallymen file away. On a failure <child.he> is
          too frightened to speak, and hides. | Presence + Convince
        workings: >-
          Grey tally sticks hang in rows, one for each home, with a notch for every night that it has stood
          empty. Each has room for only a few more. | The sticks are too hard to cut or break, but can be hung out of
          order, which leaves Ossick flustered. | Coordination + Subterfuge | The notches close up, and every door
          opens to its owner again.
        means: >-
          <child> has slept at home every night, under the bed, yet that door has been notched like the rest.
          <child.he> expects to be in trouble for it, and must be coaxed to say so in public. | Presence +
          Convince
    adventure:
      aim: to keep everyone in line until the work is done
      cast:
        guard: to keep the line happy, and never be asked what is at the front
        elder: to see <elder.his> dead sister, who is at the front
        rogue: >-
          to get rich by selling places | Place seller | Subterfuge (Sleight of hand), Convince, Intuition | Greed
        leader: to be let through, on grounds of rank
        child: to get somebody to come home and make supper
      henchman:
        who: guard
        text: >-
          Marshals the queue for <villain>, with bandaged hands, and calls "Not long now!" for fear of what despair
          would do. Will help anyone who has something true to offer people instead.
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
        - >-
          The <food> that was being passed along the line runs out. The travellers can scrape together one more meal,
          but no second.
        - <elder> can no longer stand, and is carried forward a step at a time.
        - The Latecomers start to shove. The shove goes all the way round, and breaks ribs when it comes back.
      prologue: >-
        <elder> finds a small warm token, picks it up, and stops dead, with a look of dawning joy. <leader> comes by,
        picks up another, and asks, "Is this the end of the queue?" Behind them, a pot begins to boil over.
      arrival:
        where: square
        look: The queue winds back and forth across it, and all other business has stopped.
        text: >-
          <ship> has landed rather close to the line, and there is a terrible tutting. People doze on their feet, and
          pass <food> along. <guard> offers tokens, which are safe to hold in a cloth. Holders fight anyone who
          snatches one. Ask each player who takes one what their character wants most: it is at the front. <leader>
          demands to know who was here first.
        rolls:
          - >-
            Putting a token down. Anyone who fails stays in line until a friend promises to keep the place. |
            Resolve + Intuition
      leads:
        - name: Finding the Front
          where: height
          pointer: <child> says that the queue looks funny from <height>.
          text: >-
            Getting there means crossing the line four times, and proving each time that they aren't pushing in. From
            above, the queue plainly joins up. <child> hid when the tokens came, and has never touched one. <child.he>
            has been looking after all the <animals> alone, and is worn out.
          clue: <child> has seen something moving <at store>, which the line never goes near.
          test: Presence + Convince
          rolls:
            - Crossing the line. Failure means an hour lost to elbows and lectures. | Coordination + Athletics
        - name: Places for Sale
          where: lodging
          pointer: <rogue> can arrange a swap that moves anyone up fifty places, for a price.
          text: >-
            <rogue> has a sack of spare tokens, and handles them with tongs. Opened, a token proves to hold no promise
            at all: it just tells its holder "soon". It works on any mind whatever, even a mechanical one, and a whole
            sackful tipped over someone would work through armour. An hour's work retunes one, but only to say "now",
            which gives Advantage on one roll to move the queue.
          clue: <rogue> stole the sack from outside <store>.
          test: Ingenuity + Technology
        - name: Keeping a Place
          where: shrine
          pointer: <elder> is failing, and won't leave the line to be treated.
          text: >-
            The patient must be nursed on the move, a shuffle at a time. <elder> has passed this spot eleven times,
            and is no fool, but would rather hope than know. Given a listener, <elder.he> talks about <elder.his>
            dead sister, and loosens <elder.his> grip: <elder.he> only wants somebody else to remember her. Most
            wishes here are as small underneath: an apology, a day's rest, to be asked to dance.
          clue: On each circuit <elder> has seen <guard> slip away towards <store>, and come back ashamed.
          test: Awareness + Medicine
      herring:
        clue: <leader> has a golden token, and says that it comes from those in charge.
        truth: <rogue> painted it, and charged a year's income.
      shortcuts:
        - >-
          Telling people that it is a loop. Each holder pities the others, and is sure of being the exception. Snatch
          a token, and its owner fights, then begs another from <guard>. People do let go when offered what they
          really need: play the nursing of <elder>, which shows how.
        - >-
          Breaking the loop early. The queue follows whoever leads it, even to food, which saves <elder> from collapse.
          But nobody will step out of line, even to sleep at home, and <villain keep> out of its path and <~go> on
          working. Soon <guard> is made to close the loop again, weeping, and can be followed to <store>.
        - >-
          Pushing in. An ordinary pusher is elbowed out again, and nobody drops a token. "Now, if the management did
          it," says <leader>, "there would be a riot."
        - >-
          Attacking <villain>. That frees nobody, since the tokens still hold. <villain answer> with fistfuls of them,
          thrown at bare faces, and then with a rumour: play the scene in which the travellers are accused of pushing
          in.
        - >-
          Going early to <edge>. Nobody is there yet. Posts and ropes have been set out, to hold the whole queue on its
          last day, and the marks where they were dragged lead back to <store>.
      trouble:
        name: Pushing In
        where: square
        text: >-
          <villain pass> in the distance, and <~point> the travellers out to <guard>. Soon a whisper starts that the
          strangers have pushed in. It runs both ways round the line and meets itself. Nobody will give up a place over
          mere strangers, but the whole queue coils inward like a snake. It will crush <elder> first.
        rolls:
          - Hauling <elder> clear. On a failure the rescuer is trampled instead. | Strength + Athletics
          - >-
            Calming the line. On a failure the travellers are passed overhead, and dumped <at edge>. | Presence +
            Convince
      revelation:
        name: Behind the Counter
        where: store
        text: >-
          <villain work> from here, quite openly, among sacks of tokens. <guard> is pleading for people to be fed and
          let go, and is refused. The travellers are told to wait their turn. <guard> takes them aside, and confesses
          everything. Ten days of watching have shown what someone with more nerve might do to <villain>: <weakness>.
      cliffhanger: >-
        A cord is pulled, a sack splits overhead, and tokens rain down the travellers' necks. They find that they
        have formed a neat line, and it seems a pity to leave it.
      escape:
        name: Any Moment Now
        where: store
        text: >-
          More sacks are splitting, and the tokens are already knee deep. Each traveller is sure that the door will
          open soon, on the thing that they most want. Nobody can break free alone, but anyone can free a friend, by
          saying what that friend really needs. Empty sacks would cover bare skin, and a stack of crates leads to a
          hatch. Outside, nobody hinders them unless they cross the line.
        rolls:
          - >-
            Talking a friend out of line. On a failure both get out, but the friend has secretly kept one token. |
            Presence + Intuition
      counterstrike:
        name: A Second Window
        where: lodging
        text: >-
          <villain have> noticed that <child> is not in line, and <~come> in person with a token as big as a fist. It
          promises things as they used to be, with everyone at home. <child> has fled to the far end of a high, narrow
          beam. The token is set down at the near end, and <child.he> starts blindly back. <guard> is ordered to hold
          the travellers back, and must choose. Whatever happens, <villain order> the queue moved at once, and <~leave>
          to see to it.
        rolls:
          - >-
            Reaching <child> along the beam. On a failure <child.he> gets across, takes the token, and joins the
            queue. | Coordination + Athletics
          - >-
            Winning <guard> over. On a failure <guard.he> reports what the travellers have prepared. | Presence +
            Convince
      finale:
        name: Next, Please
        where: edge
        clues:
          - On a plan of the queue, the whole loop is to be moved to <edge>, where it can be watched to the last.
          - <guard> has orders to move the line to <edge>.
          - <villain mean> to inspect the queue <at edge>, just before the work is done.
        text: >-
          The work is all but done, and people are fainting on their feet. They have worn their old path into a rut, so
          <guard> has had to open the loop and march them here. <villain inspect> them from fifty paces off, beside the
          spare sacks of tokens. First in line is <elder>, carried in a chair, and sure that the front is just ahead.
          Everyone follows wherever a traveller steers that chair. <leader> and <child> are close by.
        tactics: >-
          <guard> has been told to close the loop, and is dawdling. If threatened, <villain fling> handfuls of tokens at
          bare faces. When losing, <they shout> that the front is out beyond <edge>, to start a stampede. Turning
          <elder>'s chair (Strength + Athletics) halts it. Otherwise <leader> is trampled and badly hurt before the line
          forms again, and the next roll has Disadvantage.
        rolls:
          - >-
            Leading <elder> and the whole queue up to <villain>, as cover from which to <weakness>. <they flee>, and
            <guard> spends a week swapping the tokens for small wishes. On a failure a thrown token puts that traveller
            in line until talked out. | Resolve + Convince
          - >-
            Swapping tokens for small things (an apology, a rest, a dance), until the wakened crowd drives <villain>
            off. On a failure half the line holds back until <leader> is served first. | Awareness + Intuition
          - >-
            Emptying a sack over <villain>, and naming a distant world as the front. <they set> off at once, and <guard>
            spends a week swapping everyone else's tokens for small wishes. On a failure the sack bursts over the
            thrower, who joins the queue until talked out. | Coordination + Athletics
          - >-
            Luring <villain> in front of <elder>, so that the outraged crowd drops its tokens and chases <them> away for
            good. On a failure a traveller ends up there instead, and is elbowed to the ground. | Ingenuity + Convince
      resolution: >-
        The last tokens are swept up, and everybody sits down. Now everyone knows what everyone else wants most. Some of
        it could be given, some is impossible, and some is married to other people. <guard> asks where to start.
      aftermath: >-
        <elder> is mending, and <child> has been made supper. A few people line up to say goodbye to the travellers,
        notice what they are doing, and hastily form a clump.

  - name: The late inhabitants
    weight: 2
    theme: a world gone mad
    genres: [horror, hard-boiled]
    villain: [psychic, scientist, parasite, not beast]
    methods: [abducting, draining, building, searching, not tempting, not confining, not controlling, not poisoning,
      not impersonating]
    setting: [isolated, not the whalebone village]
    prefers: [not the radar island, not the mountain sanatorium, not the hospital station, not the wildlife conservancy,
      not the robots' town, not the desert observatory, not the ocean liner, not the opal town, not the end of the road,
      not moving, not the stone village, not the mammoth-bone camp, not the ochre shore, not vortex,
      not the sound-effects satellite, not the last lit town, not the winter station, not the summer pasture,
      not the hanging town, not the cloud harbour, not the gold rush town]
    clashes: [meal, paid, living body]
    titles: [The Late Inhabitants, No Survivors, Signs of Life]
    tags: [grief, mind control]
    opening: >-
      <leader> is sorry to say that you have come too late. Everybody here died last week, in <hazard>. They are being
      very sensible about it. They have put their affairs in order, and are trying to give up eating. Being dead, they
      do not mind that <sign>. They are all plainly breathing. Somewhere, hastily muffled, a newborn baby
      starts to cry.
    cause: >-
      <villain are> <method>, in order <motive>. The living would put a stop to that, but the dead put up with
      anything.
    truth: >-
      <villain have> dosed the drinking water with a memory of dying, in a disaster that never was. The dose must be
      renewed daily, and the plan fails if people want to live again. Three days ago <healer> delivered a baby, and
      found it hard to feel dead while holding it. The baby is kept hidden, since the neighbours would put it in a
      basket and leave it <at edge> for the living to find.
    twists:
      - text: >-
          One person really did die last week, of a fever, and it was <leader>'s small son. <leader> drinks from a
          private store and knows the truth, but plays along, because if everyone is dead, the boy has not gone
          anywhere.
        hint: <leader> only pretends to sip the water, and talks to someone at waist height.
        staging: >-
          <leader> reaches the last name, and can't say it. <leader.his> son, Button, lies wrapped up behind the last
          row. Pressed gently, <leader.he> admits that only the boy is dead. Comforted, <leader.he> tells everyone to
          get up, which gives Advantage on any way out. Otherwise <leader.he> drinks the last cup first, unless stopped.
          The funeral is held next day, for one.
      - text: >-
          The memory is a real one, cut short. It was stolen from <elder>, who nearly died in a childhood accident, and
          only the scenery has been changed. With help, <elder.he> could recall the ending, and tell it to everyone.
        hint: Everybody remembers dying with a scar on the left hand. Only <elder> has one.
        staging: >-
          <elder> raises a scarred hand and says, "That isn't how it ended." Asked what came next, <elder.he> remembers:
          "They went on calling, so I answered, and somebody took my hand." Everyone feels the grip, and the next roll
          for any way out has Advantage. Afterwards they all keep the memory, with its proper ending.
    deadline: >-
      <locals> hold their own funeral <due>. They file into <depths> and lie down. Not one of them ever comes home.
    ways:
      - Lie among the dead until <villain come> close, and then <weakness>.
      - >-
        Stop the dosing of the water, so that hunger returns. <villain> will rush the funeral, so be there with food
        that no corpse could ignore.
      - >-
        Get the dead to hold the baby, one after another, until nobody can go on being dead. <villain> will
        try to snatch it.
      - >-
        Persuade <locals> to haunt <villain>. The fun makes people want to live, but until then they are reckless.
    ties:
      goal: >-
        A drop of the water splashes <pc>'s lip. For a minute <pc> remembers dying too, and is excused for ever from
        <goal>. Ask the player whether that comes as a grief or a relief.
      bond: >-
        A drop of the water splashes <pc>'s lip, and for a minute <pc> remembers dying too. <leader> kindly asks whether
        there is any last message for <friend>. Ask the player what it says.
      memory: >-
        <worker> asks <pc> whether being alive was worth the trouble. Ask the player to answer from the past
        (<memory>). An honest answer leaves <worker.him> wanting one more day.
      thread: >-
        Thinking it past mattering, <rogue> is confessing to everything, including robbing a stranger of some
        evidence about <thread>. It is still hidden in <rogue.his> bedding.
    scheme:
      motive: to live for another thousand years
      method: drawing the life out of people who have stopped defending it
      sign: everyone's shadow is a little paler each morning
      cause: >-
        <villain are> <method>, in order <motive>. So far the victims have lost just enough to fade their shadows. The
        rest can be taken once they lie down and let go.
      workings: >-
        Rows of jars stand here, one for each local, each with a finger's depth of something warm and bright.
        | They can be unstoppered, and what is in them finds its own way home. | Coordination + Science |
        Everyone's shadow comes back, as black as ever.
      weakness: crack the siphon through which the stolen life is drawn
      force: >-
        <villain have> two floating lanterns, as big as heads, which dim politely near a sleeper. The mourners do
        the rest.
      means: >-
        The siphon is as thin as an eggshell, and <villain lower> it over each sleeper in turn. <healer> can teach
        the trick of lying still enough to be taken for one. | Resolve + Subterfuge
      roll: >-
        Lying still until the siphon is lowered, then crushing it in one hand. The stolen life rushes home, everyone
        sits up gasping, and <villain wither> to dust. On a failure it takes a sip first, and that traveller is too weak
        to stand. | Resolve + Subterfuge
    castings:
      - villain: Cyberman
        method: converting people who have given up
        weakness: back their feelings
        force: Six, rusted and limping. Cyber-Leader Krang says, "You have our sympathy," in place of a greeting.
        cause: >-
          <villain are> <method>, in order <motive>. Their equipment is failing, and works only on a mind that
          has stopped fighting. Meanwhile they measure everyone for a steel suit.
        workings: >-
          Steel suits lie in rows, like coffins, one in every local's size. There are some very small ones. |
          Their catches can be bent so that none will close. | Strength + Craft | The suits are beaten into
          cradles and cooking pots.
        means: >-
          One small box holds down the feelings of them all, and their leader wears it on its chest. Anyone laid
          out as a corpse will be bent over and measured. <healer> can teach the trick of lying still enough. |
          Resolve + Subterfuge
        roll: >-
          Lying still to be measured, then smashing the box on Krang's chest. The Cybermen remember their own deaths,
          cry out and fall. The noise makes everybody sit up. On a failure a steel hand finds a pulse, and hurls that
          traveller across the rows. | Resolve + Subterfuge
      - villain: Slitheen
        method: faking a disaster that leaves no
        weakness: something sour
        force: Three, in stout strangers' skins. Blon Tassel speaks for the family, and dabs at perfectly dry eyes.
        setting: [not past]
        cause: >-
          <villain are> <method>, in order <motive>. A massacre would void the sale, so the owners must bury
          themselves. The stout stranger is measuring up for the brochure.
        workings: >-
          A stout stranger's skin hangs on a peg, beside a glowing brochure: "Charming, fully furnished,
          previous owners deceased." | A picture of the baby can be sent to the buyer. | Ingenuity + Technology
          | The buyer withdraws, and sends some very large people to ask for the deposit back.
        way: >-
          Lie among the dead at the funeral. When <villain stroll> by, gloating, sit up and <weakness>.
        roll: >-
          Lying still until all three bend over to gloat, then squirting the vinegar. They burst out of their skins and
          teleport away, smoking, and the blast smashes the last cup. The dead sit up to stare, and are cured in a day.
          On a failure Blon smells the pickle first, and stamps on one bottle and its owner's hand. | Coordination +
          Conflict
        means: >-
          The stout strangers have had every jar of pickles dumped <at edge>. The vinegar will fill a squirting bottle
          for each traveller, small enough to hide under a shroud. | Ingenuity + Craft
      - villain: Assessor
        method: correcting the facts until they agree
        weakness: appeal to their masters
        force: Three, under the Registrar of Deaths, who addresses everybody as "the late".
        setting: [writing]
        cause: >-
          <villain are> <method>, in order <motive>. They have no warrant to kill, so the deceased must be
          brought to cooperate. Each has been tagged with red thread.
        way: >-
          The baby isn't listed as dead, so may object. Smuggle it into the funeral, face <villain> in its name, and
          <weakness>.
        roll: >-
          Holding up the crying baby, and interpreting: "I am here, and I ask to be heard above." The Assessors pour
          away the last cup, and withdraw to await an answer for ever. On a failure the baby falls asleep, and the
          mourners close in. | Presence + Convince
        workings: >-
          Behind a false wall, a stone desk holds one file, with a page for every local, each stamped DECEASED. There is
          none for the baby. | A page can be added, which will have to be looked into. | Ingenuity + Knowledge | The
          file is marked PENDING, and the red threads drop off.
        means: >-
          A notice <at edge>, in very small script, says that any living resident may object, with the words, "I
          am here, and I ask to be heard above." A crying baby will do, if somebody interprets. | Ingenuity +
          Knowledge
      - villain: Kindly Aunt
        method: persuading people to lie down and keep
        weakness: everyone is cured
        force: >-
          Four, each eight feet tall. Aunt Lavender speaks for them, and straightens the collar of anyone who
          argues.
        cause: >-
          <villain are> <method>, in order <motive>. The living get up and hurt themselves, but the dead stay tucked
          in, and can be fed by tube.
        way: >-
          Coax one of the dead to eat. Then face <villain>, and <weakness>. It is on their own charts: "Fit to go home."
        roll: >-
          Getting <child> to eat something in front of Aunt Lavender, and saying briskly, "Fit to go home." The Aunts
          pour away the last cup, turn everybody out, and leave to find other patients. On a failure the speaker is
          called overtired, and tucked in very tightly. | Presence + Medicine
        workings: >-
          White cots are stacked here, one for every local, each with a feeding tube and a lid. | The locks can
          be taken off the lids. | Coordination + Technology | The cots are left behind, and the baby gets the
          pick of them.
        means: >-
          A chart hung on the vat gives the words, in a doctor's dreadful handwriting: "Fit to go home." They must be
          said briskly, beside a patient who is eating. <child> would gladly oblige. | Ingenuity + Medicine
      - villain: Gleaner
        method: ready for their museum
        weakness: their own collection
        setting: [writing]
        cause: >-
          <villain are> <method>, in order <motive>. They think that the disaster is merely late. They may take only
          those who have given up on life, and will keep them asleep under glass for ever.
        way: >-
          Among <villain>'s treasures is a bowl that the baby will make in old age. Take it to the funeral, and
          <weakness>.
        roll: >-
          Coaxing Tare down to read the bottom of the bowl, then introducing its maker, who is being sick. The Gleaners
          correct their book, pour away the dose, and tiptoe off, mortified. On a failure she shies, and the mourners
          close in with a shroud. | Presence + Convince
        force: >-
          Four, unarmed, and twice as tall as a door when they unfold. Tare speaks for them from behind her hands, and
          calls everybody "poor thing". They would snatch the baby only to save it.
        workings: >-
          Padded glass cases are stacked behind a false wall here, one for every label. The history book lies open at
          "No survivors". | Two pages are stuck together, and the words belong to another place. Parted, they set the
          Gleaners arguing all night, though Tare won't doubt the book without an exhibit. | Coordination + Knowledge |
          The labels are untied, and the cases are left behind for growing seedlings.
        means: >-
          One leaked thought is of a sooty bowl, saved from a fire a century from now, which they have never dared to
          wash. It is in the crates behind the vat. Under the soot it says, "Made <at here> by Isa's Scrap, aged
          eighty." | Awareness + Knowledge
    adventure:
      aim: to get everyone to lie down quietly, and stay there
      cast:
        leader: to see everyone decently laid to rest
        healer: to keep the baby alive, and to dare believe what it means
        worker: to do a last job properly
        child: to be told that it is all right to be hungry
        rogue: to give everything back
        elder: to be consulted, as the deadest person here
      henchman:
        who: worker
        text: >-
          Carries water to every home, having been told by <villain> that it keeps the dead fresh. Is close kin to
          the baby's mother, knows of the birth, and has not dared to look. Changes sides if the baby is put into
          <worker.his> arms.
      extras:
        The mourners: >-
          A gentle crowd of the deceased, who take no care of themselves. Want everyone to be at peace. | Kindly
          mob | Athletics, Convince (Soothing), Medicine | Duty
        Isa: >-
          The baby's mother, who slips away to feed it, and feels alive whenever she holds it, but dare not say so.
          She calls it Scrap. | Frightened mother | Subterfuge, Survival, Intuition | Devotion
      factions:
        The Departed: Calm, courteous and free of all their worries, and gently relentless if contradicted.
        The Restless: Keep getting hungry, and meet in secret to nibble, deeply ashamed.
      clock:
        - People stop cooking altogether, and the weakest stop getting up.
        - Isa, the baby's mother, is caught humming a lullaby, and is followed wherever she goes.
        - The mourners start to search every corner for the crying. A basket stands ready <at edge>.
      prologue: >-
        A family wakes on an ordinary morning. They look at one another. "Did you feel it too?" The mother nods,
        and smooths the children's hair. "Well," she says, "at least we were together," and she clears away the
        breakfast, uneaten.
      arrival:
        where: square
        look: All business has stopped, and everything has been neatly put away.
        text: >-
          <leader> takes the travellers for <cover>, come to count the bodies, and everyone lines up helpfully. A
          pulse is explained as habit. <healer> hurries off with a bundle, coughing loudly to cover the crying. <worker>
          offers a drink of water. Whoever accepts soon remembers dying, and believes it until a day has passed without
          more. Believers act freely, but have Disadvantage on avoiding harm.
      leads:
        - name: The Survivor
          where: store
          pointer: <healer> goes to <store> every three hours, although the dead need nothing.
          text: >-
            The baby has been moved to the very back, where Isa, its mother, creeps in to feed it. <healer> has been
            too busy to drink much. If the travellers are kind, <healer.he> asks them in a whisper to listen to
            <healer.his> heart and tell the truth. Then three mourners come in, looking for the noise.
          clue: Walking the baby by night, <healer> has seen lights moving <at height>.
          test: Ingenuity + Medicine
          rolls:
            - >-
              Keeping the baby quiet. On a failure it must be smuggled out, and the travellers are left holding
              it. | Presence + Medicine
        - name: How I Died
          where: lodging
          pointer: <rogue> is going from home to home, returning stolen goods and swapping stories of the end.
          text: >-
            <rogue> tells of dying with relish, and so does everyone else, in the same words: "It went dark, and
            somebody was calling my name, and I was too tired to answer." Yet nothing here shows any damage from
            <hazard>. Pointing this out to more than one person at a time is taken as disrespect for the dead.
          clue: Pressed for details, they all recall a glimpse of the view from <height>, as if from inside a vat.
          test: Awareness + Intuition
        - name: Water for the Dead
          where: workshop
          look: The usual work has been given up, and the tools are laid out in tidy rows.
          pointer: People who hardly touch food are made to drink twice a day.
          text: >-
            <worker> measures out the water here, fresh from <well>. A drop of it, tested, holds a tiny picture of
            <hazard>, playing over and over. Boiling kills it, and a day without it brings back hunger. <child> spits
            most of it out, and so is hungry, and thinks that this is wicked.
          clue: Each dawn <worker> fetches a flask from <height>, and empties it into <well>.
          test: Ingenuity + Science
      herring:
        clue: <elder> really has no pulse to be found, and is as cold as stone.
        truth: <elder.he> has always had poor circulation, and is enjoying being the expert.
      shortcuts:
        - >-
          Stopping the dosing, or boiling the water. The belief takes a day to wear off, so <villain bring> the funeral
          forward to that night, with one strong flask kept in reserve. Let the players find the vat first. Everyone is
          hungry by then, and easier to tempt with food.
        - >-
          Showing everyone the baby. Only holding it helps, and a crowd on its feet backs politely away. The mourners
          fetch a basket, and close in: play their attempt to shroud the travellers. People can be won singly,
          starting with <worker>, or all together once they are lying in rows.
        - >-
          Offering to take the baby. Isa won't be parted from it, and <healer> begs them not to insist: it is the one
          thing here that makes anybody feel alive.
        - >-
          Taking everyone away in <ship>. The dead thank the travellers, but won't miss their own funeral, and anyone
          carried aboard walks out again. Isa, the baby and the Restless will come, and recover in a day. They know
          that a flask is fetched from <height> each dawn.
        - >-
          Going early to <depths>. A few mourners are marking out rows, and offer the travellers a good spot. If the
          marks are spoilt, they patiently start again. They say that their instructions come from <height>.
      trouble:
        name: It Comes as a Shock
        where: shrine
        text: >-
          While <villain watch> from the shadows, the locals decide that the travellers are dead too, and have not
          yet accepted it. The mourners close in with shrouds and water. They can't be threatened, and take no
          care of themselves. If the travellers run, <elder> follows placidly, straight towards a long drop.
        rolls:
          - Slipping through the crowd. Anyone who fails is wrapped up and made to drink. | Coordination + Athletics
          - >-
            Catching <elder>. On a failure <elder.he> breaks an arm, and is puzzled that it hurts. | Strength +
            Athletics
      revelation:
        name: The Vat
        where: height
        text: >-
          Here <villain keep> a vat of the memory, and <~have> just gone down, leaving it to brew. It can be watched
          like a play. If it is spilt, <they hold> the funeral that night, before the last dose wears off. Some of
          <villain>'s own thoughts have leaked into the mixture, and show one way to beat <them>: <weakness>.
      cliffhanger: >-
        The vat bursts over the nearest traveller, who gets up, quite calm, says, "Oh. I didn't make it," and
        strolls towards the drop.
      escape:
        name: Unfinished Business
        where: height
        text: >-
          The soaked traveller is ten steps from the drop, and sees no reason to stop. It is slippery underfoot, and
          anyone who falls will swallow some too. Beside the vat are a rope, and enough clean water to wash one
          person. Each friend who names something that the traveller still has to do wins a pause; that player says
          which one works. Having swallowed none, the traveller is well once washed, and the way down is open.
        rolls:
          - >-
            Getting there in time. On a failure both go over, catch the rope, and lose whatever they were
            carrying. | Coordination + Athletics
      counterstrike:
        name: The Basket
        where: edge
        text: >-
          Isa comes running: the mourners have the baby. They set its basket down here, and <villain come> in
          person to take it away, since one cry could undo everything. <worker> is told to hand it over, and
          stands with eyes shut. However that goes, <villain bring> the funeral forward. If the baby is taken, it
          is kept just outside <depths>, with one dozing mourner for a guard.
        rolls:
          - Getting <worker> to look at the baby. On a failure <worker.he> hands it over. | Presence + Convince
          - >-
            Snatching the basket and running. On a failure the runner is caught, and made to drink. | Coordination
            + Athletics
      finale:
        name: The Funeral
        where: depths
        clues:
          - A plan of <depths> is marked out in rows, with a place for everyone.
          - <worker> has been told to make room for everyone to lie down <at depths>.
          - <villain have> brewed one last flask, ten times as strong, and will serve it <at depths>.
        text: >-
          Everyone lies in rows, in their best clothes, while <leader> says a few words about each. <worker>, unless won
          over, is about to take round a last cup, after which the drinkers will lie here until they starve or are
          collected. Any mourner would serve it instead. <villain come> slowly along the rows from the far end. <healer>
          hovers at the entrance, with the baby unless someone else has it, in a last hope that somebody will get up.
          Offerings of <food> lie there, with the means to heat them. It is very quiet, and any sound or smell of life
          will carry to every corner.
        tactics: >-
          <villain avoid> violence, which would remind people that they can be hurt. If threatened, <they ask> the
          mourners to lay the travellers to rest. When losing, <they grab> at the baby, whose scream gives Advantage on
          the next roll.
        rolls:
          - >-
            Passing for dead until <villain come> close enough to <weakness>. <they flee>, and the belief wears off
            within a day. On a failure the mourners wrap that traveller in a shroud. | Resolve + Subterfuge
          - >-
            Spilling the last cup, and heating the <food> under everybody's noses, with Disadvantage unless the dosing
            has been stopped. Row by row, they get up to eat. The scheme is no good against the living, so <villain
            leave>. On a failure only the Restless stir, and are shushed. | Ingenuity + Survival
          - >-
            Passing the baby along the rows, and keeping it from <villain>. Everyone who holds it gets up, until there
            are too many to face, and <they leave> for good. On a failure a mourner puts it in the basket, and it must
            be snatched back. | Presence + Intuition
          - >-
            Leading everyone in moaning and flapping shrouds, until the dead are helpless with laughter and <villain
            are> hooted out for good. On a failure only <child> joins in, and is seized. | Presence + Convince
      resolution: >-
        While dead, people forgave debts, confessed to crimes and said whom they loved. Half of them want it all
        to stand, and half want the week never mentioned. They ask the travellers to rule.
      aftermath: >-
        The deceased cook a funeral feast, and have seconds. Isa shows off her baby, and names it after a
        traveller. Everyone here now keeps the same birthday.
