plots:
  - name: One clear night
    theme: survival
    genres: [romance, horror]
    tags: [fire]
    any-scheme: true
    weight: 2
    villain: [any, not giant, not parasite, not warrior, not lawkeeper]
    methods: [not overt, not passing, not looping, not abducting, not confining, not meddling, not poisoning]
    clashes: [spreading, contagious, bonfire, bright, awake, armies, water supply]
    setting: [not the trading town, not the eel channels, not the whalebone village, not the terraced headland,
      not the brass casters' street, not the highlife club, not the rent party, not the film studio,
      not the hillside estate, not the electronics market]
    prefers: [not present, not the home-front village]
    titles: [One Clear Night, Nothing to Report, Love from the Other Side]
    opening: >-
      Word has got out that <sign>, and worse. Only twenty homes are touched, but the neighbours are terrified that it
      will spread. For nine days they have ringed those homes with bonfires, and will soon burn them unless one whole
      night passes with no fresh trouble. They are very sorry, being mostly family, and pass suppers in on long poles.
      Inside, even those who have suffered most are hiding the evidence and practising looking normal. You have just
      stepped over the line. "Oh, you poor things," says a woman behind you, and lowers a sharpened pole.
    cause: >-
      <villain are> <method>, in order <motive>. The trouble goes only where <they go>, and so far <they have> kept
      inside the ring.
    truth: >-
      Every night leaves fresh traces, which would lead straight to <them> if the locals didn't hush them all up. Yet
      the place fails every dawn inspection, because <healer> tips off the neighbours' inspector. <healer.his> small
      daughter is outside the ring, and <healer.he> would rather burn than see it lifted while there is any danger to
      her.
    twists:
      - text: >-
          The inspector doesn't mean to go home. If the place fails for the last time, she will say so truthfully, then
          sit down beside <elder>, who raised her, and stay for the fire.
        hint: The inspector has been giving away her belongings, one each day.
        staging: >-
          The inspector walks in early, without her veil, carrying her bedding. She asks <elder> whether her old corner
          is free. The neighbours haven't noticed. If they are told, their resolve wavers, which earns one reroll.
      - text: >-
          Bracken, who leads the neighbours, has crossed the line every night to sit with <performer>, an old flame. He
          has carried nothing home, and daren't say so, for his own house would be burnt.
        hint: There is bonfire soot on <performer>'s pillow, and a second cup by the bed.
        staging: >-
          Bracken is called for, and is found on the wrong side of the line, carrying his shoes. Exposed, he is shouted
          down. Coaxed into owning up, he is living proof that a visit does no harm, which earns one reroll.
    deadline: >-
      The last chance runs out <due>. <villain are> still <method>, and the inspector says what she finds. The
      neighbours, in tears, set fire to the place, and let no one out.
    ways:
      - >-
        Stop the hushing-up, and follow the fresh traces to <villain>, while sweethearts on the ring smuggle in whatever
        you need. Then earn a clear night: <weakness>.
      - >-
        Hold <worker>'s postponed wedding inside the ring, and shame the neighbours into coming. Nobody is left to
        throw a torch, and four hundred guests can search every corner, and drive <villain> out for good.
      - >-
        Smuggle everyone out, each to somebody who loves them, and let the empty place burn. The fire drives <villain>
        off for good, and the neighbours find that their guests are harmless.
    ties:
      goal: >-
        <pc> mentions <goal>. Someone on the ring has good advice about it, and will shout it across. The price is
        that <pc> tells the inspector the truth about tonight.
      bond: >-
        <worker> asks <pc> to carry a message to the line, and can't find the words. Ask the player what <pc> would
        shout to <friend> across twenty paces, with everybody listening.
      memory: >-
        <child> can't sleep for the bonfires, and asks whether <pc> has ever been this frightened. The answer (<memory>)
        is all round the ring by morning. Whose mind does it change?
      thread: >-
        A pedlar on the ring has news of <thread>, much too private to shout. To hear it, somebody must crawl out
        between two bonfires, and back.
    adventure:
      aim: to carry on undisturbed, which is easy while the locals hide every trace
      cast:
        leader: to have everything look perfectly normal by dawn
        healer: >-
          to keep the trouble from one small girl | Sleepless informer | Medicine, Subterfuge (Stealth), Intuition |
          Loyalty
        worker: to marry Ember, as was planned for last week
        elder: to be visited by the inspector as family, just once
        performer: to get one natural laugh out of the rehearsals
        child: to be allowed to say what <child.he> has seen
      extras:
        The inspector: >-
          A neighbour, chosen because she has never told a lie. <elder> raised her. She walks through at dawn, in a
          smoked veil, touching nothing. Wants to find nothing. | Honest witness | Intuition (Lies), Survival, Medicine
          | Duty
        Bracken: >-
          Leads the neighbours, and has lost his voice with apologising. Wants someone to give him a reason to go home.
          | Unhappy commander | Convince (Command), Conflict, Subterfuge | Caution
        Ember: >-
          A young neighbour, engaged to <worker>, who has drawn the lot to throw the first torch. Wants to be stopped. |
          Desperate sweetheart | Athletics (Throwing), Subterfuge, Craft | Loyalty
      henchman:
        who: healer
        text: >-
          Knows nothing of <villain>, and helps <them> only by accident. Lays a white pebble beside whatever has been
          hushed up, for the inspector to find. If shown the real cause, helps to end it, and gives up a tally of
          every sign so far. Will never let a false night pass.
      factions:
        The Tidiers: Locals who follow <leader>, and hush up every sign within minutes.
        The Ring: Three hundred neighbours. Each would make an exception for one person, and daren't say so.
      clock:
        - There is fresh trouble, and it is found at dawn. The bonfires are moved ten paces in.
        - The suppers stop. Keepsakes are passed in on the poles instead, with goodbyes.
        - Fuel is stacked against the outermost homes. Ember is handed the torch, to practise.
      prologue: >-
        Dawn. A hundred people stand outside their homes, smiling dreadfully. A veiled woman walks between them, and has
        almost reached the end when she sees a white pebble. She looks behind it, and her shoulders drop. "I'm sorry,"
        she says. "Are you eating properly?" asks <elder>.
      arrival:
        where: square
        text: >-
          The line is a rope on the ground, round the homes of a hundred people, with a firebreak cleared beyond it.
          Anyone may step in, but only the inspector may leave, and every other place in this story is inside. <ship>
          is outside, under guard and a heap of fuel. Appeals to higher authority have brought a promise of a visit
          next month. The neighbours will listen to any explanation, but only a clear night counts, sworn to by their
          inspector. <leader> takes the travellers for <cover>, and begs them to find out how she always knows where
          to look.
      leads:
        - name: Perfectly Normal
          where: lodging
          pointer: <performer> is holding a rehearsal of ordinary life, and is short of passers-by.
          text: >-
            People stroll up and down, remarking on the weather. Then a whisper comes of fresh trouble, and the
            Tidiers rush off to it. What can be moved is hidden, and what can't is screened with painted sheets.
            Anyone hurt is put to bed, and anyone missing is played by a cousin. Witnesses must swear that they saw
            nothing, so no two have compared stories. <child> won't swear, and if asked says that <villain are>
            <method>. <child.he> doesn't know where <they go> afterwards.
          rolls:
            - >-
              Getting a good look before the Tidiers do. On a failure the traveller is bundled behind a screen with the
              evidence, for an hour. | Coordination + Athletics
          clue: <child> says that from <height> you can see the Tidiers' lights making a pattern.
          test: Presence + Intuition
        - name: Visiting Hour
          where: edge
          pointer: At sunset both sides come to the rope, to shout their private business.
          text: >-
            Recipes, scoldings and proposals cross twenty paces of bare ground. <worker> and Ember are discussing their
            wedding, which everyone on the ring once swore to attend. The food is still in store. Ember would smuggle
            anything, and so would most of the others, if asked alone. A girl of four is held up to wave to <healer>,
            who screams at her to keep back.
          clue: <healer> leaves in tears, and climbs towards <height>, with something rattling in one pocket.
          test: Awareness + Intuition
        - name: The Inspection
          where: store
          pointer: The inspector comes at dawn, and <leader> wants her watched.
          text: >-
            Last night's witness has been hidden here, with all the evidence that could be carried. The inspector
            comes straight to the spot, and asks one gentle question. She answers truthfully herself: she follows
            white pebbles, and doesn't know who lays them. If they are cleared away, a whisper from behind a wall
            tells her instead. <elder> trails after her with breakfast, which she may not touch.
          clue: The only pebbles of that kind are in an old heap <at height>.
          test: Ingenuity + Survival
      herring:
        clue: <worker> creeps out every night, and comes back filthy.
        truth: >-
          <worker.he> is digging a tunnel towards Ember, from <depths>. It has just passed under the rope, and two
          hours' work would open it.
      shortcuts:
        - >-
          Faking a clear night. It means silencing both <healer> and <child>, who won't lie. If the travellers manage
          it, fresh trouble breaks out beside the rope just before dawn, in full view, and the clock moves on a step.
          <healer> then asks for their help: play the revelation.
        - >-
          Using the tunnel early. It can be opened, but a hundred runaways would be hunted down by morning. Each needs
          a neighbour who will hide them. Asking round at the rope takes until the last night, and earns a reroll on
          that way out.
        - >-
          Explaining the real cause. Bracken wants to believe it, but can't sway three hundred frightened people
          without a clear night. He looks the other way while things are smuggled in, which earns a reroll on using
          the weakness. <villain> must still be found: play any lead.
      trouble:
        name: Sparks
        where: workshop
        text: >-
          The wind turns, and sparks from the ring set <workshop> alight. Three exhausted Tidiers are asleep inside. The
          neighbours run up with water, and stop dead at the rope. They could pass it in on the supper poles, if anybody
          took charge of both sides.
        rolls:
          - >-
            Hauling out the sleepers. On a failure all get clear, but the rescuer is burnt. | Strength + Athletics
          - >-
            Making one chain of locals and neighbours. On a failure the place is gutted, and the ring sees how easy it
            will be. | Presence + Convince
      revelation:
        name: White Pebbles
        where: height
        text: >-
          <healer> is here, gathering pebbles, and confesses at once. <healer.he> has kept a tally of every sign, to
          see whether it was nearing <healer.his> daughter. Laid out on the ground, the tally makes a path, and at the
          end of it, far below, the travellers glimpse <villain>. The trouble has gone nowhere without <them>. The
          path turns back from just one home, where <child> met <them> and thought that it was a game. Sent for,
          <child> acts it all out, with a <keepsake> for the monster. It was a small, muddled version of the cure:
          <weakness>.
      cliffhanger: >-
        <leader> has followed with twenty Tidiers, and has heard about the pebbles. "One clear night," <leader.he> says.
        "We only need to tidy away everyone who might talk." The sacks come down over the travellers' heads.
      escape:
        name: Tidied Away
        where: store
        text: >-
          The travellers and <healer> are tied in sacks, and stacked with nine nights' evidence. It is the first fuel
          that a fire would reach. <child> has been put here too, for talking, but isn't tied and can be talked through
          a knot. Their one guard is a Tidier, who hasn't slept for a week.
        rolls:
          - >-
            Wriggling free without waking the guard. On a failure they get out, but the din is heard on the ring, and
            the clock moves on a step. | Coordination + Subterfuge
      counterstrike:
        name: The Smallest Neighbour
        where: edge
        text: >-
          Fresh trouble breaks out right beside the rope, in full view. In the uproar, <healer>'s daughter ducks under
          and runs in for a hug. Now she can't go back. Half of the ring wants to light the fires this minute, before
          any more children follow. <healer> will do anything to help from now on, and <leader> gives up on sacks.
        rolls:
          - >-
            Holding Bracken to the time that he promised. On a failure he keeps his word, but doubles the watch, and the
            first roll in the finale is harder. | Presence + Convince
      workings: >-
        The Tidiers have missed this home, because the old man who lives here hasn't called them. He is sitting among
        the traces, and wants one person to say that it really happened. He can tell just what <villain> did, and
        which way <they> went. His family tell him that he dreamed it. | The travellers can make <leader> hear him
        out, and the Tidiers are then slower to come. | Presence + Convince | The signs stop. The Tidiers wander about
        all night, with nothing to do.
      means: >-
        The three hundred on the ring will find any prop or helper, if each is asked alone, in the name of someone
        inside. An aunt who swore to light the fire herself is the first to agree. Things come in under the suppers,
        and people after dark, past Ember's bonfire. | Presence + Convince
      finale:
        name: Dusk till Dawn
        where: shrine
        clues:
          - <healer>'s tally shows that <villain> will be <at shrine> next.
          - The Tidiers are called out a little nearer to <shrine> each time.
          - The inspector will begin her last round <at shrine>.
        text: >-
          It is an hour before dusk, and the night that counts begins at sunset. The torches are ready. <villain are>
          close by, and starting the night's work. So far only the first traces show. The Tidiers are itching to cover
          them. The place is still decked for <worker>'s wedding, and Ember stands within earshot, holding the first
          torch. <worker> blurts out that <worker.he> has dug a way out from <depths>, and is all but through. It
          would take a hundred people, one at a time, until dawn.
        tactics: >-
          <villain take> no notice of the ring, and <~carry> on as before. If cornered, <they slip> away to another
          corner, and fresh signs follow. At any scream the neighbours take a step forward. After three, Bracken must be
          talked out of giving the word.
        rolls:
          - >-
            Holding back the Tidiers, and following the traces to <villain> to use the weakness. A slow cure need only
            be begun by sunset. On a failure it is done after sunset, and the inspector must be persuaded to count the
            night from then. | Awareness + Survival
          - >-
            Calling the neighbours over the rope by name, to keep their oath, and then leading them in a search. On a
            failure only Ember comes, and the rest follow when the couple sit down together on the stacked fuel. |
            Presence + Convince
          - >-
            Passing everyone through the tunnel to a waiting relative, with no noise. The fire is lit at dawn. On a
            failure <elder> is missed, and must be fetched through the flames. | Ingenuity + Subterfuge
      resolution: >-
        The inspector looks everybody over, takes off her veil and says, "Nothing to report." Then the two sides have to
        face each other. The neighbours would have done it, and everyone knows. <leader> asks the travellers what they
        should be made to pay, and whether <healer> may stay.
      aftermath: >-
        <elder> at last gets the inspector to eat some breakfast. Out of habit, it is passed to her on a pole.
