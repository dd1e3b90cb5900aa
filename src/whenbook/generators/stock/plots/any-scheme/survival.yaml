plots:
  - name: One clear night
    theme: survival
    genres: [romance, horror]
    tags: [fire]
    any-scheme: true
    weight: 2
    villain: [any, not giant, not parasite, not warrior, not lawkeeper]
    methods: [not overt, not passing, not looping, not abducting, not confining, not meddling, not poisoning]
    clashes: [spreading, contagious, bonfire, bright, awake, armies, water supply, stones, calf, fugitive, warm, heat]
    setting: [not the trading town, not the eel channels, not the whalebone village, not the terraced headland,
      not the brass casters' street, not the highlife club, not the rent party, not the film studio,
      not the hillside estate, not the electronics market]
    prefers: [not present, not phones, not the home-front village]
    titles: [One Clear Night, Nothing to Report, Love from the Other Side]
    opening: >-
      Storms have cut the town off, and there is trouble. It began with talk that <sign>. Now people at the old end keep
      dropping into cold trances, and the rest think that it is catching. They have ringed those streets with bonfires,
      and will burn them unless one night passes with no fresh case. They are very sorry, being mostly family, and pass
      suppers in on long poles. You have just stepped over the line. "Oh, you poor things," says a woman behind you, and
      lowers a sharpened pole.
    cause: >-
      <villain are> <method>, in order <motive>. The trances aren't catching. The heart of the work is inside the ring,
      and strikes anyone who strays near it.
    truth: >-
      The spots where people fall would lead straight to it, if the locals didn't whisk each sleeper into hiding. Yet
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
          <guard>, who leads the neighbours, has crossed the line every night to sit with a stricken brother. <guard.he>
          has caught nothing, and daren't say so, for <guard.his> own house would be burnt.
        hint: One of the sleepers is freshly shaved each morning, and has bonfire soot on his pillow.
        staging: >-
          <guard> is called for, and is found on the wrong side of the line, holding a shaving brush. Exposed,
          <guard.he> is shouted down. Coaxed into owning up, <guard.he> is living proof that a visit does no harm, which
          earns one reroll.
    deadline: >-
      The last chance runs out <due>. There is a fresh case, and the inspector says so. The neighbours, in tears, set
      fire to the place, and let no one out.
    ways:
      - >-
        Stop the hushing-up, and map the cases to find <villain>, with help from sweethearts on the ring. Then earn a
        clear night: <weakness>.
      - >-
        Hold <worker>'s postponed wedding inside the ring, and shame the neighbours into coming. Nobody is left to throw
        a torch, and four hundred guests are too many to entrance. They can wreck the work, and drive <villain> out.
      - >-
        Smuggle everyone out, each to somebody who loves them, and let the empty place burn. The fire ruins the work and
        drives <villain> off, and the neighbours find that their guests are harmless.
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
      aim: to carry on undisturbed, which is easy while the locals hide every case
      cast:
        leader: to have everything look perfectly normal by dawn
        healer: >-
          to keep the trouble from one small girl | Sleepless informer | Medicine, Subterfuge (Stealth), Intuition |
          Loyalty
        worker: to marry Kit, as was planned for last week
        elder: to be visited by the inspector as family, just once
        performer: to get one natural laugh out of the rehearsals
        child: to be allowed to say what <child.he> has seen
        guard: to be given a reason to send everybody home
      extras:
        The inspector: >-
          A neighbour, chosen because she has never told a lie. <elder> raised her. She walks through at dawn, in a
          smoked veil, touching nothing. Wants to find nothing. | Honest witness | Intuition (Lies), Survival, Medicine
          | Duty
        Kit: >-
          A young neighbour, engaged to <worker>, who has drawn the lot to throw the first torch. Wants to be stopped. |
          Desperate sweetheart | Athletics (Throwing), Subterfuge, Craft | Loyalty
      henchman:
        who: healer
        text: >-
          Knows nothing of <villain>, and helps <them> only by accident. Lays a white pebble beside whatever has been
          hushed up, for the inspector to find. If shown the real cause, helps to end it, and gives up a tally of every
          case so far. Will never let a false night pass.
      factions:
        The Tidiers: Locals who follow <leader>, and hide every new sleeper within minutes.
        The Ring: Three hundred neighbours. Each would make an exception for one person, and daren't say so.
      clock:
        - There is a fresh case, and it is found at dawn. The bonfires are moved ten paces in.
        - The suppers stop. Keepsakes are passed in on the poles instead, with goodbyes.
        - Fuel is stacked against the outermost homes. Kit is handed the torch, to practise.
      prologue: >-
        Dawn. A hundred people stand outside their homes, smiling dreadfully. A veiled woman walks between them, and has
        almost reached the end when she sees a white pebble. She looks behind it, and her shoulders drop. "I'm sorry,"
        she says. "Are you eating properly?" asks <elder>.
      arrival:
        where: square
        text: >-
          The line is a rope on the ground, round the old end of town and a hundred people, with a firebreak cleared
          beyond it. Anyone may step in, but only the inspector may leave. <ship> is outside, under guard and a heap of
          fuel. The road is gone, and no help can come for a month. <guard> leads the neighbours, who will listen to any
          explanation, but only a clear night counts, sworn to by their inspector. <leader> takes the travellers for
          <cover>, and begs them to find out how she always knows where to look.
      leads:
        - name: Perfectly Normal
          where: lodging
          pointer: <performer> is holding a rehearsal of ordinary life, and is short of passers-by.
          text: >-
            People stroll up and down, remarking on the weather. Then a whisper comes of a fresh case, and the Tidiers
            rush off to it. A man is standing in a yard, ice cold and staring, but breathing. He is carried off in a
            carpet, and a cousin puts on his hat. Witnesses must swear that they saw nothing, so no two have compared
            stories. <child> won't swear, and if asked says that <villain are> <method>. <child.he> doesn't know where
            <they go> afterwards.
          rolls:
            - >-
              Getting a good look before the Tidiers do. On a failure the traveller is bundled behind a screen with the
              evidence, for an hour. | Coordination + Athletics
          clue: <child> says that from the roof of <hall> you can see the Tidiers' lights making a pattern.
          test: Presence + Intuition
        - name: Visiting Hour
          where: edge
          pointer: At sunset both sides come to the rope, to shout their private business.
          text: >-
            Recipes, scoldings and proposals cross twenty paces of bare ground. <worker> and Kit are discussing their
            wedding, which everyone on the ring once swore to attend. The food is still in store. Kit would smuggle
            anything, and so would most of the others, if asked alone. A girl of four is held up to wave to <healer>,
            who screams at her to keep back.
          clue: <healer> leaves in tears, and hurries towards <hall>, with something rattling in one pocket.
          test: Awareness + Intuition
        - name: The Inspection
          where: store
          pointer: The inspector comes at dawn, and <leader> wants her watched.
          text: >-
            The newest sleeper has been hidden here, under some sacks. The inspector comes straight to the spot, and
            asks one gentle question. She answers truthfully herself: she follows white pebbles, and doesn't know who
            lays them. If they are cleared away, a whisper from behind a wall tells her instead. <elder> trails after
            her with breakfast, which she may not touch.
          clue: The only pebbles of that kind are on the roof of <hall>.
          test: Ingenuity + Survival
      herring:
        clue: <worker> creeps out every night, and comes back filthy.
        truth: >-
          <worker.he> is digging a tunnel towards Kit, from a cellar. It has just passed under the rope, and two
          hours' work would open it.
      shortcuts:
        - >-
          Faking a clear night. It means silencing both <healer> and <child>, who won't lie. If the travellers manage
          it, a Tidier drops cold beside the rope just before dawn, in full view, and the clock moves on a step.
          <healer> then asks for their help: play the revelation.
        - >-
          Using the tunnel early. It can be opened, but a hundred runaways would be hunted down by morning. Each needs
          a neighbour who will hide them. Asking round at the rope takes until the last night, and earns a reroll on
          that way out.
        - >-
          Explaining the real cause. <guard> wants to believe it, but can't sway three hundred frightened people
          without a clear night. <guard.he> looks the other way while help is smuggled in, which earns a reroll on using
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
        where: hall
        text: >-
          <healer> is on the roof, gathering pebbles, and confesses at once. <healer.he> has kept a tally of every case,
          to see whether it was nearing <healer.his> daughter. Laid out, it makes a circle round <shrine>. There, far
          below, the travellers glimpse <villain>, and a patch of white frost that marks the heart of the work. One
          person has been there and come back: <child>, who thought that it was a game. Sent for, <child> acts out what
          made <them> falter, with a <keepsake> for the monster. Any traveller can work out the rest: <weakness>.
      cliffhanger: >-
        <leader> has followed with twenty Tidiers, and has heard about the pebbles. "One clear night," <leader.he> says.
        "We only need to tidy away everyone who might talk." The sacks come down over the travellers' heads.
      escape:
        name: Tidied Away
        where: store
        text: >-
          The travellers and <healer> are tied in sacks, and stacked with the sleepers, in the first place that a fire
          would reach. <child> has been put here too, for talking, but isn't tied and can be talked through a knot.
          Their one guard is a Tidier, who hasn't slept for a week.
        rolls:
          - >-
            Wriggling free without waking the guard. On a failure they get out, but the din is heard on the ring, and
            the clock moves on a step. | Coordination + Subterfuge
      counterstrike:
        name: The Smallest Neighbour
        where: edge
        text: >-
          A Tidier who has strayed too near the work staggers to the rope, and drops cold in full view. In the uproar,
          <healer>'s daughter ducks under and runs in for a hug. Now she can't go back. Half of the ring wants to light
          the fires this minute, before any more children follow. <healer> will do anything to help from now on, and
          <leader> gives up on sacks.
        rolls:
          - >-
            Holding <guard> to the promised time. On a failure <guard.he> agrees, but doubles the watch, and the
            first roll in the finale is harder. | Presence + Convince
      workings: >-
        Frost lies here in a long tongue, and <villain are> at the far end. An old man is walking up it in his slippers,
        because his family tell him that he dreamed it all, and he wants to be sure. | He will turn back if somebody
        says, and means, that it really happened. | Presence + Convince | The sleepers wake. The Tidiers wander about
        all night, with nothing to do.
      means: >-
        The three hundred on the ring will find any prop or helper, if each is asked alone, in the name of someone
        inside. An aunt who swore to light the fire herself is the first to agree. Things come in under the suppers,
        and people after dark, past Kit's bonfire. | Presence + Convince
      finale:
        name: Dusk till Dawn
        where: shrine
        clues:
          - <healer>'s tally puts the heart of the work <at shrine>.
          - There is frost <at shrine>, which never melts.
          - The inspector will begin her last round <at shrine>.
        text: >-
          It is an hour before dusk, and the night that counts begins at sunset. The torches are ready. <villain are>
          close by, at the heart of the work, and frost is creeping out from it. Anyone who stands on the frost for a
          minute drops cold, unless in a great crowd. The Tidiers are itching to cover it up. The place is still decked
          for <worker>'s wedding, and Kit stands within earshot, holding the first torch. <worker> blurts out that
          <worker.he> has dug a way out from a cellar, and is all but through. It would take a hundred people, one at a
          time, until dawn.
        tactics: >-
          <villain take> no notice of the ring, and <~carry> on as before. If pressed, <they push> the frost out
          further, towards the homes. At any scream the neighbours take a step forward. After three, <guard> must be
          talked out of giving the word.
        rolls:
          - >-
            Holding back the Tidiers, and crossing the frost to <villain> to use the weakness. A slow cure need only
            be begun by sunset. On a failure it is done after sunset, and the inspector must be persuaded to count the
            night from then. | Awareness + Survival
          - >-
            Calling the neighbours over the rope by name, to keep their oath, and then leading them over the frost to
            wreck the work. On a failure only Kit comes, and the rest follow when the couple sit down together on the
            stacked fuel. | Presence + Convince
          - >-
            Passing everyone through the tunnel to a waiting relative, with no noise. The fire is lit at dawn. On a
            failure <elder> is missed, and must be fetched through the flames. | Ingenuity + Subterfuge
      resolution: >-
        The inspector looks everybody over, takes off her veil and says, "Nothing to report." Then the two sides have to
        face each other. The neighbours would have done it, and everyone knows. <leader> asks the travellers what they
        should be made to pay, and whether <healer> may stay.
      aftermath: >-
        <elder> at last gets the inspector to eat some breakfast. Out of habit, it is passed to her on a pole.
