plots:
  - name: Catch and release
    weight: 2
    theme: things from another dimension
    genres: [pulp, horror]
    villain: [trader, schemer, scientist, not beast]
    methods: [building, searching, draining, not tempting, not poisoning, not impersonating]
    setting: [not the ocean liner]
    prefers: [sky, metal, not city, not transient, not television, not the road station, not the summer pasture,
      not the radar island, not the opal town, not the wildlife conservancy, not the robots' town,
      not the home-front village, not the backwater village, not the ferry town, not marram sands,
      not the tomb builders' village]
    tags: [grief]
    titles: [The One That Got Away, Catch and Release, Don't Take Anything]
    opening: >-
      Lovely things hang in the air: a hot meal, a splendid necklace, somebody's long-lost doll. Each twitches a little.
      They arrived along with another puzzle: <sign>. Last week <worker> touched one of the lovely things, shot off in a
      direction that hurts to look at, and was dropped back a minute later, left-handed. Now something very tempting
      bobs down in front of you.
    cause: <villain are> <method>, in order <motive>. To pay for it all, <they have> sold the right to fish here.
    truth: >-
      The lovely things are bait, dangled by the Anglers, vast, placid beings from the fourth dimension.
      <villain> opened a hole in the world with a frame that can't be replaced, and swore that people are mindless. The
      hook leaves its catch too numb to speak. People are thrown back, often mirrored, and then can't digest ordinary
      food until another trip turns them again. <worker> and a dozen others are starving.
    twists:
      - text: >-
          <elder>, caught six times and never yet mirrored, takes the bait on purpose. From up there one can see
          inside everybody, and <elder.he> has been spotting illnesses for <healer> to cure. Neither wants the hole
          shut.
        hint: <healer> has lately been treating people before they feel ill.
        staging: >-
          <elder> and <healer> stand in front of the frame, list the lives that it has saved, and ask for one last trip.
          If that is allowed, <elder> goes up at once, sees inside everything, and comes back with advice that earns one
          reroll. If not, they stand sadly aside. Once the hole is shut, <healer> starts learning to ask patients how
          they feel.
      - text: >-
          The smallest Angler is a child, and has already guessed that the catch can think. The others won't listen,
          so it dangles odd, useless things, in the hope of saying hello.
        hint: One lure is always a copy of whatever the travellers last held up, and has no hook.
        staging: >-
          Tiddler lets down a copy of one traveller, with no hook, and makes it wave. If anyone waves back, it takes
          their side. It will put a line just where it is wanted, which earns one reroll. At the end the other Anglers
          have to admit that the child was right.
    deadline: >-
      The Anglers hold their grand competition <due>. They bring nets, and this time the catch is stuffed and mounted.
      <villain present> the prizes.
    ways:
      - >-
        Get <villain> hooked and thrown back dazed, and use that moment to <weakness>. Then send the victims up to be
        turned, and shut the hole.
      - >-
        At the competition, ride a line up and prove to the Anglers that their catch can think. They will cure the
        victims, and have no more to do with <villain>. A rider who touches the hook is just another fish.
      - >-
        Tie the competition lines to <ship>, and haul an Angler in to see how it feels. In return for its freedom, it
        will cure the victims and end the fishing for good. But the Anglers may pull harder.
      - >-
        While the Anglers warm up for the competition, send the victims up to be turned back. Then rush <villain>, and
        break the frame.
    ties:
      goal: >-
        One lure follows <pc> about, and looks like the very thing that is needed for <goal>. Ask the player what it
        is, and how close <pc> goes.
      bond: >-
        A lure calls to <pc> in the voice of <friend>. Ask the player what it gets wrong. Next time, it gets that
        right.
      thread: >-
        Seen from outside the world, nothing is hidden. A traveller who takes the bait may ask one question about
        <thread>, and glimpses the answer before being thrown back.
      memory: >-
        One lure is a perfect little scene from <pc>'s past (<memory>), with room to step in. Ask the player whether
        it is good bait, and why.
    scheme:
      motive: to pay for a warship
      method: charging visitors from another dimension to fish for people
      sign: a locked chest has appeared, and clinks whenever anybody vanishes
      weakness: break open the locked chest, and send every payment back up the lines
      cause: <villain are> <method>, in order <motive>. The biggest payment is still to come.
      force: >-
        Two hired guards, who carry the chest everywhere, and a clerk, Purser Skane, who does the talking and breaks
        off to listen for each clink.
      way: >-
        Steal a hook, which will pass through any lock, get past <villain>, and <weakness>. With the bargain off, the
        Anglers put their catch right and go.
      roll: >-
        Dodging the guards, and fishing the lock out of the chest with a hook. The coins fly up the lines. Refunded, the
        Anglers turn their victims back and reel in, and <villain leave> penniless. On a failure the hook numbs whoever
        holds it. | Coordination + Subterfuge
      workings: >-
        The takings that won't fit in the chest are heaped here. Each coin has three faces. | These can
        be hung on a hook and sent back, which starts a long dispute. | Strength + Athletics | The coins roll off in
        a direction that nobody can follow.
      means: >-
        No tool will mark the chest, but an Angler's hook passes through anything, and could pull the lock out from
        inside. <elder> can show how to cut one from its line. | Coordination + Survival
    castings:
      - villain: Mister Sixpence
        method: selling the fishing rights
        weakness: bigger swindle
        setting: [not the trading town]
        cause: <villain are> <method>, in order <motive>. The biggest payment is still to come.
        force: >-
          Alone, in waders and a hat stuck with fish hooks. He holds his hands apart to show the size of every
          promise.
        way: >-
          Pose as fools with a far richer fishery to sell, meet <villain>, and <weakness>. The price is his frame.
        roll: >-
          Letting Sixpence think that he is cheating them out of the lake. It is worth a hundred competitions, and the
          offer ends now. He has the victims turned back, pays with the frame, and hurries off to sell it. On a failure
          he smells a rat, and points them out as prize specimens. | Presence + Subterfuge
        workings: >-
          A ticket booth stands here, facing a direction that doesn't exist. The same stretch has been sold exclusively
          to five different customers. | The five receipts can be hung on a hook. The Anglers suppose that he dropped
          them, and start to distrust him. | Coordination + Subterfuge | The notices come down, and five refunds are
          demanded.
        means: >-
          It takes a handsome prospectus for a lake with real fish as big as ships, which doesn't exist. One can be
          faked <at workshop>, with <elder> to supply the fishing talk. | Ingenuity + Subterfuge
      - villain: Slitheen
        method: by the pound for live people
        weakness: a better deal
        cause: >-
          <villain are> <method>, in order <motive>. Those taken so far were only free samples.
        force: >-
          Three partners. Aunt Blathe speaks for them, and guesses each listener's weight aloud. The youngest, Pim,
          carries everything.
        way: >-
          <villain are> all cheating each other, so <weakness>. Whoever takes the deal must have the victims turned back
          and the hole shut.
        roll: >-
          Offering Pim ten per cent of anything. He calls off the match, has the victims turned back, and drops the
          frame on his aunt. The family teleports away, fighting. On a failure Aunt Blathe offers him two per cent, and
          shoves a traveller on to a hook. | Presence + Convince
        workings: >-
          Wooden plaques are stacked here, each with a local name and a price. The accounts show that the youngest
          partner does all the work for one per cent. | A copy can be left where the youngest will see it. |
          Ingenuity + Subterfuge | The plaques go on the fire, and the business goes to the lawyers.
        means: >-
          Pim, the youngest partner, sulks <at edge> every evening about being paid one per cent. A sympathetic ear
          learns that ten per cent of almost anything would do. | Presence + Intuition
      - villain: Sontaran
        method: for a right of way
        weakness: single combat
        cause: >-
          <villain are> <method>, in order <motive>. Scouts are trying that road now. The army may follow once its
          owners have had their sport.
        force: >-
          Six fit for duty, under Commander Skarn. He calls the fourth dimension "the flank", and points at it
          wrongly.
        way: >-
          Call <villain> cowards who need a back door, and <weakness>. The weapons are fishing rods, and the stakes
          are the victims cured and the hole shut.
        roll: >-
          Duelling with rods at ten paces, and hooking Skarn's collar first. He salutes, has the victims turned back,
          breaks the frame and marches his squad away. On a failure he lands the champion, and is enjoying himself
          enough to offer a rematch. | Coordination + Survival
        workings: >-
          A staging post stands here, full of returned scouts. Half have come back mirrored, and keep saluting with the
          wrong hand. | A medical report, full of long words, will badly shake the commander's nerve. | Presence +
          Medicine | The army is sent the long way round, and arrives after the battle.
        means: >-
          The challenger names the weapons and the rules, such as that the first to hook the other's collar wins.
          <elder> has poles and line, and can coach a champion in an hour. | Coordination + Survival
      - villain: Thin Man
        method: buying thickness from a higher dimension
        weakness: every side at once
        cause: <villain are> <method>, in order <motive>. The rate is a hair's breadth for every catch.
        means: >-
          It takes a ring of a dozen <lamp.s>, with no gap. The Nibblers will carry them on their poles, once they have
          heard about the nets. | Presence + Convince
        force: >-
          Seven, now just thick enough to lift things. The one called Stout speaks, and keeps turning sideways to be
          admired.
        way: >-
          Wait for <villain> to come for <their> payment, and <weakness>. Then send the victims up to be turned back,
          and shut the hole.
        roll: >-
          Closing the ring of lights round the Thin Men, and uncovering them all at once. Seven shadows go out. The
          victims can go up to be turned before the frame is broken. On a failure Stout slips out, and trips a traveller
          on to a hook. | Coordination + Subterfuge
        workings: >-
          Shadows lie here in a row, being measured. The proudest is as thick as a slice of bread. | The measure can
          be shaved, so that they think they are being short-changed and go off to complain. | Coordination + Craft |
          The shadows go flat, and can be walked on again.
    adventure:
      aim: to keep the place well stocked until the competition
      cast:
        worker: to taste food again
        healer: to keep the starving alive
        elder: >-
          to go up a seventh time | Old hand with a hook | Survival (Fishing), Intuition, Craft | Curiosity
        rogue: >-
          to go on being the one who is never caught | Sympathetic informer | Convince (Drawing People Out),
          Subterfuge, Intuition | Safety
        child: to see <child.his> dead mother again
        trader: to be offered a reward for something
      henchman:
        who: rogue
        text: >-
          Tells <villain> what each person longs for, and in return wears a tag that tells the Anglers "too small".
          Changes sides on learning that tags don't apply to nets.
      extras:
        Old Whopper: >-
          The champion of the five Anglers, who are seen only in slices. Like the rest, wants a quiet day out, and
          would hate to be cruel. | Huge, patient sportsman | Survival (Fishing), Athletics, Craft | Peace
        Tiddler: >-
          The smallest Angler, who watches more than it fishes. | Curious onlooker | Intuition, Craft, Survival |
          Curiosity
      factions:
        The Blinkered: Have sworn to want nothing, and smash whatever others are fond of.
        The Nibblers: Steal bait from the hooks with long poles, and are doing rather well.
      clock:
        - Delicious crumbs drift down everywhere, drawing people into the open.
        - A lure shaped like a crying baby hooks six people in an hour.
        - A mesh of shadows sweeps over <square>, as someone tests a net.
      prologue: >-
        <worker> finds a doll hanging in the air, the very one that was lost years ago. <worker.he> looks round, smiles
        and takes it. There is a sound like a reel. One shoe is left, slowly turning.
      arrival:
        where: square
        text: >-
          Ask each player for a treat that their character can never resist, and dangle it. <healer> knocks their
          hands away, takes them for <cover>, and begs for help with the returned, who eat and eat and get thinner.
          <rogue> is full of sympathy, and asks what they would really have liked to see. Three friends can hold a
          hooked person down until the hook slips out. The lures pass through walls, and follow anyone who leaves,
          even into <ship>.
      leads:
        - name: The Wrong Way Round
          where: lodging
          pointer: The people who came back are nursed <at lodging>, and say that everything tastes of soap.
          text: >-
            The patients' hearts are on the right, and their scars have changed sides. They have been turned over like
            cut-out figures, and another trip could turn them back. One scrap of <food>, which went up in <worker>'s
            pocket, tastes right to them, and a fight breaks out over it. Food sent up on a hook will keep them alive,
            barely. They have tried taking the bait again, but were shaken off as too thin. If the travellers think of
            padding them with bedding, one can be got up each day. The rest must wait until the Anglers warm up
            for their competition, and reel in anything.
          clue: Each of them saw, from outside, a bright ring <at height>.
          test: Ingenuity + Medicine
        - name: You Should Have Seen It
          where: edge
          pointer: <elder> has been caught six times, and will tell anyone.
          text: >-
            <elder> teaches the travellers to cut a hook from its line, with a blade on a pole. Up there, <elder.he>
            says, you are laid against a measuring stick and admired, just like a fish. The Anglers seem to be getting
            ready for a competition. The hook leaves you too numb to move or speak, though anyone who gripped the line
            above it could do both. Go up curled tight, and you land unchanged. Go up stretched out, and you are turned
            over. <healer> has been told, but can't get the starving hooked.
          clue: However they wander, all the lines slant towards <height>.
          test: Coordination + Survival
        - name: Bait
          where: store
          pointer: The best lures appear the day after their victim has had a heart-to-heart with <rogue>.
          text: >-
            Hidden here is a bench where wishes are made up into lures, by a machine that the travellers could use.
            <rogue> comes in to tell it what the travellers long for. If cornered, <rogue.he> admits to working for
            <villain>, in return for a tag that keeps the hooks off. One finished lure is a likeness of <child>'s dead
            mother. If the bench is smashed, the Anglers use their old lures again.
          clue: The finished lures are put in a basket marked for <height>.
          test: Awareness + Subterfuge
      herring:
        clue: <trader> has a hoard of things that people have lost.
        truth: <trader> found them in the ordinary way, and was waiting for rewards to be offered.
      shortcuts:
        - >-
          Riding or hauling on a line early. Until the day of the competition the Anglers shake off anything that climbs
          or pulls too hard, and take written notes for litter. Only Tiddler notices, which earns a reroll in the
          finale. Whoever tried glimpses the frame <at height>. Play that scene next.
        - >-
          Smashing the frame at once. That stops the competition, but most of the starving are still mirrored, and the
          hole will close within minutes. Somebody must hold off <villain>, while another rides the last line up to
          plead for a cure. The crash has made the Anglers attend. Use the finale's roll for riding up.
        - >-
          Warning everybody, or taking them away. People know the danger already, and still reach for what they have
          lost. The lures follow anyone who leaves, and the starving can be cured only here. A watch kept in threes
          saves the next victims, and holds back the clock for one step.
        - >-
          Looking for <villain>. <they keep> just outside the world, stepping in only on errands of <their> own. <rogue>
          can book a meeting, but not before the competition.
      trouble:
        name: A Bite
        where: hall
        text: >-
          <child> grabs a lure and is dragged through <hall>, passing through walls without breaking them. The line is
          played, slackened and reeled in again. The travellers can hang on, snag it round the strongbox on which
          <trader> is sitting, or cut it with a bladed pole, which one of the Nibblers throws to them. <rogue>
          watches, looking ill.
        rolls:
          - >-
            Holding or snagging the line until the hook slips out. On a failure the helper is towed along too, and
            hits a wall that <child> doesn't. | Strength + Athletics
          - >-
            Cutting <child> loose. On a failure <child.he> goes up, and is dropped back a minute later, numb and
            mirrored. | Coordination + Survival
      revelation:
        name: The Bank
        where: height
        text: >-
          A shining frame holds the hole open. Whoever looks through sees the whole community spread out like a map, and
          five shapes sitting peacefully beside it with a hamper, too far off to hail. A poster from <villain> promises
          mindless stock, and a competition with nets, in which "too small" tags won't count. The frame is as brittle as
          ice. Once it is broken the hole will close in minutes, and with it the hope of a cure. It slides away from
          anyone who tries to carry it, and crawls to wherever <villain call> it. Nothing is hidden from this angle, so
          the travellers can see the whole plan, and one way to beat <villain>: <weakness>.
      cliffhanger: >-
        A hand with too many sides comes through the frame. It scoops up whoever is nearest, and drops them in a jar of
        wriggling bait.
      escape:
        name: Live Bait
        where: height
        text: >-
          Old Whopper has strolled over for fresh bait, and is choosing a hook. The jar stands just beyond the frame.
          The captive isn't numbed, and can rock it. Those below have a slack line to throw, and a pole that will just
          reach the lid. Any plain sign of thought, such as counting, makes Tiddler knock the jar over. Old Whopper
          misses the sign, and tells Tiddler not to make things up.
        rolls:
          - >-
            Getting the captive out and down. On a failure the captive lands mirrored, and needs another trip before
            the end. | Coordination + Athletics
      counterstrike:
        name: Clearing the Pond
        where: lodging
        text: >-
          Thin stock is bad for business, so <villain come> to tip the starving into a sack and drop it outside the
          world. <healer> bars the door. <rogue> is inside, and is ordered to open it or lose the "too small" tag.
          Whatever happens, <villain> soon <~leave> to move the frame to <square>. Anyone in the sack is hung beside it
          as first prize, and can be cut down in the finale.
        rolls:
          - Getting the patients out at the back. On a failure <worker> goes into the sack. | Strength + Medicine
          - >-
            Convincing <rogue> that no tag will stop a net, unless <rogue.he> knows already. On a failure <rogue.he>
            opens the door. | Presence + Convince
      finale:
        name: The Competition
        where: square
        clues:
          - The Anglers have pegged out their places all round <square>.
          - <rogue> has been told to gather everyone <at square>, with a free feast.
          - Enormous scales are being lowered towards <square>.
        text: >-
          It is after dark. The nets work only beneath the frame, so <villain have> called it here, and <~stand> beside
          it to judge the catch and be paid. Everything that anyone ever wanted comes down at once, and only the linked
          arms of the Blinkered hold the crowd back. <healer> has brought the mirrored, and <ship> can be brought within
          reach of the lines. For now the Anglers are warming up, with competition tackle that will bear any load. They
          hook even the thinnest, and soon throw everyone back. Anyone who goes up stretched out comes back turned.
          Tiddler is watching. After three failures, the crowd breaks through and the nets close.
        tactics: >-
          <villain urge> the crowd towards the lures, and <~keep> well clear of the hooks. If threatened, <they point>
          out the travellers as prize specimens. If losing, <they shout> for the nets, but the Anglers won't be hurried.
        rolls:
          - >-
            Swinging a hook into <villain>, and springing the trap when <they drop> back dazed. <they flee>, and the
            victims can go up to be turned before the frame is broken. On a failure a traveller is hooked instead. |
            Coordination + Athletics
          - >-
            Riding up above the hook, and showing thought by numbers, a drawing or a joke. The Anglers drop their rods,
            turn the victims back, and flick <villain> away over the horizon. On a failure they admire the rider's
            markings, and throw the rider back. | Ingenuity + Convince
          - >-
            Knotting the lines to <ship>, and hauling. Old Whopper lands, in slices, and gasps that he had no idea. He
            has the victims turned back, and flicks <villain> away over the horizon. On a failure <ship> is dragged
            across the ground. | Coordination + Transport
          - >-
            Sending the victims up stretched out, counting them down again, and charging the frame. It shatters like
            ice, and <villain flee>, with no way to open another. On a failure <worker> is still up there, and must be
            hauled down first. | Strength + Athletics
      resolution: >-
        The starving can eat again. Tiddler makes sure that every Angler knows the truth, and all are appalled. They
        snap the frame, if nobody else has. As the hole dwindles, they offer to drop all the lures through it, without
        hooks, to be kept for ever. <healer> isn't sure that people would survive that either, and asks the travellers.
      aftermath: >-
        One last lure is found lying on the threshold: a perfect model of <ship>, two inches long. Somewhere, an Angler
        is holding its hands very wide apart, and describing the one that got away.

  - name: The new colour
    weight: 2
    theme: things from another dimension
    genres: [romance, science fiction]
    villain: [scientist, invader, trader, not beast]
    methods: [building, draining, searching, not poisoning]
    setting: [not the eel channels, not the terraced headland, not the whalebone village, not the ochre shore]
    prefers: [sky, not city, not transient, not present, not marram sands, not the mammoth-bone camp,
      not the summer pasture, not the road station, not the opal town, not the stone village, not the robots' town,
      not the radar island, not the fish-sauce town]
    titles: [A Colour Called Ull, The Eighth Stripe, Keep Your Eyes on Me]
    opening: >-
      There is a new colour <at here>. It is not like any other, and the children call it ull. It began as a spot on a
      wall, and now it slides over clothes and faces, wherever people are looking. <leader> has ordered it scrubbed
      out, and blames it for the other trouble here: <sign>. <maker>, who has not slept for days, grabs your arm.
      "Watch this for me. Don't look away."
    cause: >-
      <villain are> <method>, in order <motive>. The power comes from a dimension made of light, which <they are>
      using up, and <they want> no witnesses.
    truth: >-
      The light is drawn off in a beam, through a prism <at depths>. The colour is nine million of that dimension's
      people, refugees who escaped along that beam. Here they die if nobody looks at them for twenty breaths. At night
      most of them gather on one wall, watched by <maker>, who has fallen in love with one. The scrubbing kills
      thousands at a stroke, with an alien bleach that <villain supply>.
    twists:
      - text: >-
          Looking has a price. Ull drives the other colours out of a watcher's eyes, and <maker> has almost none
          left. The refugees don't know.
        hint: <maker> wears clothes that clash horribly, and has to ask which of two things is red.
        staging: >-
          Glim draws a rainbow for courage, and <maker> asks what the grey stripes are for. The refugees understand, and
          start to creep out of sight sooner than hurt anyone else. A traveller must promise that they need be watched
          only a little longer. Then they blaze, which earns one reroll. Once the looking is shared, <maker>'s colours
          slowly come back.
      - text: >-
          <leader> is colour-blind, has always hidden it, and can't see ull at all. Being the only one left out is
          terrifying, and a kind description would do more than any argument.
        hint: <leader> always waits for someone else to point before ordering a wall scrubbed.
        staging: >-
          <leader> denounces the stain, and points several paces wide of it. Somebody giggles. A traveller who quietly
          describes ull, in any words that the player likes, needs no roll to be heard. <leader> then holds back the
          Scrubbers, which earns a reroll. Afterwards <leader> asks to have it described again.
    deadline: >-
      <due>, to be rid of the stain, <leader> has every light put out and every eye covered. The refugees die unseen,
      and <villain drain> the other dimension dry.
    ways:
      - >-
        Have the colour dazzle <villain>, and use that moment to <weakness>. Then send the refugees home along the
        beam.
      - >-
        Let the colour tell its story in pictures, within reach of every scrubbing brush. If the crowd believes it,
        there will be hands enough to take the prism and send the refugees home.
      - >-
        On the last night the prism is brought into the open. Turn it end for end, though it burns the hands, so that
        the refugees and the stolen light go home. Then smash it, for <villain have> no other.
      - >-
        Seize the prism, and aim the beam into <ship> until nothing is left for <villain> to drain. The refugees need
        no watching in their own light, but they will fill your ship until you find them a home.
    ties:
      goal: >-
        A family of refugees settles on <pc>'s hand, and asks to stay for life. They would need watching day and night,
        leaving little time for <goal>. What does <pc> tell them?
      bond: >-
        To thank <pc>, the colour draws the person that it sees at the back of <pc>'s eyes. It is <friend>. Ask the
        player what expression the picture wears.
      thread: >-
        Light gets everywhere, and the colour's elders know something about <thread>. They draw one true picture
        for whoever watches over them for a night.
      memory: >-
        The colour's children are frightened, and want a story to act out in pictures. <pc> has one (<memory>). Ask
        the player which part they get beautifully wrong.
    scheme:
      motive: to refuel a stranded warship
      method: siphoning off a dimension made of light
      sign: a cold glare shines up through the floor at night
      weakness: snatch the smoked visor that makes it safe to stand near the beam
      cause: >-
        <villain are> <method>, in order <motive>. The glare is from tanks of it, hidden below. This is a crime on
        every civilised world, so <they want> no witnesses.
      force: >-
        Two guards and Stoker Hesk, who wears the only good visor and works the prism. He shouts as if over an engine,
        and calls the refugees "residue".
      way: >-
        Have the colour distract whoever is working the prism, and <weakness>. Without it <villain> must give up or be
        blinded, and the refugees can go home.
      roll: >-
        Flashing a palmful of ull at Hesk, and flicking the visor's catch. Dazzled, Hesk and the guards stumble away,
        and <villain give> up the ship for lost. The prism can be turned, to send the refugees home. On a failure a
        guard throws bleach. | Coordination + Subterfuge
      workings: >-
        Glass tanks stand here, nearly full of something like sunrise. Now and then a rooftop drifts past inside. | A
        valve can be opened to let a little run home. | Ingenuity + Technology | The tanks drain back, and the
        warship never flies.
      means: >-
        A cracked visor has been thrown out <at edge>. Its strap has one catch, behind the left side, which a quick
        hand can learn to flick. | Coordination + Subterfuge
    castings:
      - villain: Cyberman
        method: light as fuel
        weakness: their feelings
        setting: [sky, not moving, not the hanging town]
        cause: >-
          <villain are> <method>, in order <motive>. The knocking is the sleepers waking. One Cyberman saw ull and
          wept, so the rest dare not look at it, and need the locals to destroy it.
        force: >-
          Five, under a Cyber-Leader who calls ull "the error". They work near it with their eyes shuttered, but open
          them to fight. The locals see only shapes in the dark, and are glad of the bleach.
        way: >-
          Get the colour in front of <villain>'s eyes, and while <they stand> staring, <weakness>. Then send the
          refugees home along the beam.
        roll: >-
          Provoking the Leader into opening its eyes, holding up ull, and striking its chest while it stares. All five
          weep, turn the prism to send the refugees home, and then stop for ever. On a failure it shutters its eyes in
          time, and throws the traveller aside. | Coordination + Conflict
        workings: >-
          Hidden steps lead down to rows of thawing cells, where the sleepers have begun to knock. In a corner, switched
          off, stands one with a rusty streak under each eye. | The warm pipes can be led away from the cells. |
          Ingenuity
          + Technology | The frost comes back, and the knocking stops.
        means: >-
          The chest unit of the one that wept has been torn out, and lies <at edge>. It is dead, but shows where the
          device sits. The five who are awake are linked, so one broken device will do for all. | Ingenuity + Technology
      - villain: Zygon
        method: running a set of disguises
        weakness: their true shape
        cause: >-
          <villain are> <method>, in order <motive>. They have replaced three people so far, and wear veils because
          ull strips off a false face at a touch.
        force: >-
          Three, in veils, who pose as <elder>, <trader> and <scholar>. They always advise more bleach. The first is
          Commander Vorlath, who hisses on the word "dear". Until the finale they stay <at hall>, and see callers
          singly. If a veil is lifted there, ull shows the Zygon beneath, but it re-forms before any witness comes. It
          has the darkness ordered for tonight: play the finale, with a reroll on unmasking them.
        way: >-
          Lift the three veils in public, let the colour leap on to <villain>, and <weakness>. Then send the refugees
          home along the beam.
        roll: >-
          Pulling Vorlath's pin with a handful of ull. It leaps from veil to veil, and three Zygons stand before the
          crowd. They flee, leaving the prism to be turned and the refugees sent home. On a failure the veil holds, and
          a sting numbs the arm. | Coordination + Subterfuge
        workings: >-
          <elder>, <trader> and <scholar> are here, asleep in three fleshy cocoons under a heap of sacking, while their
          veiled doubles sit <at hall>. | One can be eased out, but a second would raise the alarm. The double keeps its
          face for days, and <leader> calls the witness a trick of the stain. Others start to wonder. | Coordination +
          Medicine | The three captives wake, and are annoyed by what has been agreed in their names.
        means: >-
          A polite call on the three veiled people <at hall> gets a lecture on bleach, and shows that each veil hangs
          from one pin. A hundred refugees will leap from the hand that pulls it. | Awareness + Subterfuge
      - villain: The Cabinet
        method: one drop of paint
        weakness: is a fake
        setting: [writing, not transient]
        cause: >-
          <villain are> <method>, in order <motive>. It has labelled every other colour "Common", and wants no ull left
          outside its bottle. It keeps that sealed, unaware that boiling turns ull brown.
        force: >-
          Alone, and twice the height of a door. It asks everyone to keep still while it talks. The locals take it for
          an expert on stains. The drop is in its top drawer.
        way: >-
          Get the bottle opened beside some living ull, face <villain>, and <weakness>. Then send the light and its
          people home along the beam.
        roll: >-
          Getting the Cabinet to unseal its drop, and opening a palmful of living ull beside it. "Brown," it whispers,
          and cracks from top to bottom. The prism can be turned, to send the refugees home. On a failure it won't look,
          and snaps a drawer on the hand. | Presence + Convince
        workings: >-
          A chain of mirrors brings light from the beam to a still. Each night the Cabinet screws a stone bottle on to
          the spout, and then locks it in its top drawer, unseen. The stains round the spout are a sort of brown. | The
          still can be turned down, which spares a province. | Coordination + Science | The still goes cold, and far
          away a sky comes back on.
        means: >-
          Ull goes brown when it is boiled, and <villain have> never looked in the bottle. It receives callers <at
          hall>, and advises more bleach, but won't unlock the drawer before the last night. A volunteer patch will ride
          on a traveller's palm, but must be watched every step of the way. | Resolve + Intuition
      - villain: Doctor Ilvane
        method: draining a dimension made of light
        weakness: what her people would think
        setting: [sky, not the last lit town, not the twilight kingdom, not the desert observatory]
        cause: >-
          <villain are> <method>, in order <motive>. The red star is that sun, seen along her beam. She thought that the
          dimension was empty, and can't bear to be wrong, so has told <leader> that ull is a disease.
        force: Alone, as a visiting doctor. She talks gently about hygiene, and never looks straight at the colour.
        way: >-
          Have the colour draw the faces of its dead for <villain>, and then <weakness>. <they> will turn the beam
          round <themselves>.
        roll: >-
          Making her look at the cloth as it fills with the faces of the dead, and asking whether her people would want
          such a sun. She turns the prism herself, sends the refugees home, and gives herself up. On a failure she
          covers her eyes, and calls for bleach. | Presence + Convince
        workings: >-
          A telescope here points at the red star. Beside it is a microscope with a slide of ull in it, and a cloth
          thrown over the top. | The notes can be pieced together. They stop halfway through the word "inhabited". |
          Ingenuity + Science | The star fades again, and the cloth is taken off the microscope.
        means: >-
          The colour knows the face of everyone who has been scrubbed away. Drawing even the children takes an hour,
          and somebody must watch without breaking down. | Resolve + Intuition
    adventure:
      aim: to have the locals wipe out the refugees
      cast:
        maker: to stay awake | Sleepless guardian | Craft (Pictures), Intuition, Convince | Love
        leader: to protect people from something that gets into their heads
        child: to teach the colour to play
        healer: to find the harm in it, if there is any | Honest examiner | Medicine, Science, Intuition | Truth
        guard: to do a thorough job
      henchman:
        who: guard
        text: >-
          Leads the scrubbing, with a bleach supplied by <villain>, and believes that ull is only mould. Changes sides
          on seeing a patch push its smallest spots out of the way of the brush. A deputy then takes over <guard.his>
          part, and the scrubbing goes on.
      extras:
        Glim: >-
          The refugee whom <maker> loves, who speaks for the nine million. Every refugee is a mere speck, but can spread
          as wide as a hand to talk in pictures. Blinking is safe, but no animal or machine will do as a watcher. |
          Living light | Craft (Pictures), Intuition, Subterfuge | Home
      factions:
        The Scrubbers: Go about with pots of bleach and their eyes half shut, and are truly afraid.
        The Gazers: Think it the loveliest thing that they ever saw, and neglect their work to stare.
      clock:
        - <square> is scrubbed clean. The colour that is left turns dull with grief.
        - One of the watchers nods off, and wakes to find a whole city of the refugees gone.
        - <guard> confiscates anything that can give a light, and starts handing out blindfolds.
      prologue: >-
        <maker> is working late, and sees a speck on the wall, of no colour that has a name. <maker.he> looks away,
        and it dwindles. <maker.he> looks back, and it swells. Very slowly, it makes the shape of <maker.his> hand,
        and waves.
      arrival:
        where: square
        text: >-
          <maker> has dashed out to rescue one patch of ull, leaving two Gazers to watch the rest. Now <guard> is
          coming with the bleach. If the travellers look at the patch, it leaps gratefully on to them, and one of them
          must keep it in sight until it can join the rest <at workshop>. <leader> takes them for <cover>, and asks
          for their opinion of the infection. Anyone who says that it is alive only proves to <leader.him> that it
          gets into people's heads.
      leads:
        - name: First Words
          where: workshop
          pointer: A light burns all night <at workshop>.
          text: >-
            Most of the colour is sheltering on one wall here. <maker> sleeps at last if the travellers take over, and
            they must keep watching through a crash outside, a failing <lamp> and a fit of sneezes. The colour talks
            in pictures, and shows cities, a whirlpool, a flight, and <villain> standing over it all. The brightest
            speck, Glim, won't leave the back of <maker>'s hand.
          rolls:
            - >-
              Keeping watch until <maker> wakes. On a failure one edge of the patch fades, and Glim draws the street
              that was there. | Awareness + Survival
          clue: The colour's picture of the place where it came through is plainly <depths>.
          test: Resolve + Intuition
        - name: A Closer Look
          where: height
          pointer: <healer> has been told to prove that the colour is a disease.
          text: >-
            <healer> works up here, for the light. Seen through a drop of water, a smear of ull turns out to be a crowd,
            carrying bundles. <healer.he> can't go on, and <leader> is waiting for the report. Told the truth, <leader>
            refuses to look, and declares <healer> infected. The bleach is no local mixture, and was made to kill
            exactly this.
          clue: The bleach jars are fetched by night from <depths>.
          test: Ingenuity + Science
        - name: Hide and Seek
          where: lodging
          pointer: The children have been passing something from hand to hand, and staring at it in turns.
          text: >-
            <child> is hiding the colour's own children, on a <keepsake>. The Scrubbers are searching from door to door.
            The travellers must get the <keepsake> to <workshop>, and never leave it unwatched for twenty breaths.
          clue: The little colours shrink from one direction, which is towards <depths>.
          test: Awareness + Intuition
          rolls:
            - >-
              Strolling out while staring at it. On a failure they are chased, and somebody must run backwards to
              keep it in view. | Resolve + Subterfuge
      herring:
        clue: Everyone who admires the colour gets red eyes and a headache.
        truth: They have been trying not to blink, though blinking does no harm.
      shortcuts:
        - >-
          Taking the colour aboard <ship>. Any that is carried in is safe from bleach, but must still be watched, and
          its home is still being drained. It draws the way to the prism. Play that scene next. The refugees insist on
          coming out for the finale, as their only chance to go home.
        - >-
          Telling everybody that it is alive. <leader> says that this is just how the infection talks. The Gazers
          believe it, and share the watch, so that the clock's second step kills nobody. The Scrubbers will be
          convinced only by looking, and won't all be in one place until the finale.
        - >-
          Wrecking the works, or attacking the prism's cage. The cage holds, and the draining goes on, whatever else
          is broken. But <villain take> fright, and <~have> <leader> order the darkness for tonight. Play the finale,
          where the cage is open, and give each player a reroll.
        - >-
          Going early to <shrine>. Two Gazers are there, hanging up a great cloth as a last refuge for the colour. The
          prism won't be brought until the night of the blindfolds. The Gazers have seen the bleach fetched from
          <depths>, which leads to the scene at the prism.
      trouble:
        name: A Thorough Job
        where: store
        text: >-
          The Scrubbers find a great patch of ull here, kept alive by two Gazers, and close in from all sides. The
          patch pushes its smallest spots behind it. The travellers can carry it out on their own skins, through
          flying bleach, if they watch each other all the way. <guard> is in front, and hasn't looked closely yet.
        rolls:
          - >-
            Running the gauntlet with the colour. On a failure a splash burns the carrier, and kills a whole village
            of refugees. | Coordination + Athletics
          - >-
            Making <guard> look at what the patch is doing, so that <guard.he> calls off this raid. On a failure
            <guard.he> shuts both eyes and scrubs on. | Presence + Convince
      revelation:
        name: The Prism
        where: depths
        text: >-
          A prism splits open the air, and a country of light is being dragged through it in one thin beam. Stragglers
          are still leaping clear, and crowd on to the travellers. Turned end for end, the prism would work backwards
          and carry them home. Smashed now, it would strand them. Its cage resists every tool, and will be opened only
          to move it. The refugees will shed the last of the light as they die, and it is lost unless the prism is
          beside them. <villain> can be seen checking the flow, beyond a glare too fierce to cross. The colour has
          watched its enemy closely, and draws one way to beat <villain>: <weakness>.
      cliffhanger: >-
        A shutter drops over the beam, and the way out slams. Ten thousand refugees are on the travellers' hands, in
        total darkness. A voice says, "Count to twenty."
      escape:
        name: Twenty Breaths
        where: depths
        text: >-
          Count the breaths aloud. Any glimmer will do, and a light of the travellers' own need only be found without
          brushing anyone off their hands. The shutter can be found by its warmth and bent at one corner, and two loose
          stones or bits of metal would strike a spark. <villain don't> wait to see, and <child> comes to unbar the way
          out soon after.
        rolls:
          - >-
            Making a light in time. On a failure it comes at the last breath, when the oldest refugees have already
            faded. | Ingenuity + Survival
      counterstrike:
        name: The Wall
        where: workshop
        text: >-
          <villain come> in person with a vat of bleach, keeping well back from the colour, and <~order> <guard> to
          tip it down the wall where it shelters. <maker> stands in the way. The colour draws <guard>'s own family,
          waving. There is a minute in which to coax it on to a large cloth and run for <shrine>. The wall is drenched
          either way, and <leader> blames the wreckage on ull, and calls everyone together.
        rolls:
          - >-
            Talking <guard> into stepping back, which gives the colour time to move. On a failure the vat goes over
            early, and <maker> is burnt. | Presence + Convince
          - >-
            Carrying the cloth away with somebody always watching it. On a failure one corner is lost, and a province
            with it. | Coordination + Athletics
      finale:
        name: The Dark Night
        where: shrine
        clues:
          - The colour shows its last refuge, <at shrine>, where people look longest.
          - <guard> has orders to finish <at shrine>.
          - The prism is to be carried to <shrine>, to catch the refugees' dying light.
        text: >-
          It is night, and every wall has been scrubbed. The whole nation has fled on to one great cloth, which the
          Gazers have hung up here. <maker> stands before it with the one light that has not been confiscated, swaying,
          while <leader> has the Scrubbers start to blindfold the crowd. <villain wait> at the back with the prism,
          which is out of its cage and hooded to hide the beam. <ship> can be brought to within a few paces. Each
          failure leaves fewer eyes uncovered, and at the third the light is put out.
        tactics: >-
          <villain keep> away from the colour, and <~let> <leader> give the orders. If losing, <they raise> a cry that
          the colour is spreading, and the most frightened Scrubbers rush the cloth with bleach.
        rolls:
          - >-
            Smuggling a palmful of ull past the Scrubbers, flashing it at <villain>, and springing the trap. <they
            flee>, and the prism can be turned to send the refugees home. On a failure the carrier is splashed with
            bleach. | Coordination + Subterfuge
          - >-
            Getting the blindfolds off, and telling the story aloud as the colour draws it. The crowd drops its brushes,
            drives <villain> off, and turns the prism to send the refugees home. On a failure only <child> looks. |
            Presence + Convince
          - >-
            Reaching under the hood, and turning the prism end for end. The light and its people stream home, the prism
            can be smashed, and <villain leave> with nothing. On a failure the pain is too much, and somebody else must
            finish. | Resolve + Athletics
          - >-
            Snatching the prism, and steering the beam into <ship> until the whole country is aboard. The cloth is
            carried in after it, and <villain leave>, with nothing to drain. On a failure the beam swings wide, and
            dazzles a friend. | Coordination + Science
      resolution: >-
        The refugees are safe. But Glim has hung back, and asks to stay with <maker>, who could never sleep again unless
        the neighbours take turns to watch. Many of them were scrubbing yesterday. Somebody has to ask them. Or Glim can
        leave in <ship>, to be taken to the others in the end, if the travellers can bear to say so.
      aftermath: >-
        Afterwards nobody can describe ull to a stranger. But it has left a faint tint in <maker>'s left eye, and
        people keep finding reasons to look.

  - name: The country in the doorways
    theme: things from another dimension
    genres: [mystery, horror]
    villain: [schemer, scientist, invader, trader, not beast]
    methods: [building, searching, draining, not controlling, not impersonating]
    setting: [metal, writing, not the rent party, not the rubber opera, not the coral port,
      not the brass casters' street, not the Frost Fair]
    prefers: [sky, not hot, not transient, not the home-front village, not the summer pasture, not the radar island,
      not the robots' town, not the electronics market, not the first harbour]
    clashes: [labour, aged]
    titles: ["What Did I Come In For?", Mind the Step, The Long Way Through]
    opening: >-
      <trader> walks through a doorway ahead of you, and comes out with longer hair and blistered hands. "Now, what
      did I come in for?" It keeps happening <at here>, and it leaves other traces: <sign>. <trader> and <guard>, who
      loathe each other, have just found matching tokens round their necks, which say that they are married. Then
      you notice a bandage on your own hand.
    cause: >-
      <villain are> <method>, in order <motive>. The next step calls for equipment that would take a lifetime to
      make.
    truth: >-
      <villain have> hired the Ushers, tall, grey, painfully polite beings who run a workhouse between one room and the
      next. Anyone who crosses a threshold may be kept for a month, toiling for <villain>, then put back at the same
      instant, having forgotten it all. Inside, they remember everything, marry, plot revolt, and hide notes to their
      outside selves in bandages.
    twists:
      - text: >-
          The revolt has leaders: the travellers themselves. They have spent three months inside since landing, and have
          sawn half through the pegs of the Ushers' new arch. Their bandages say, "It's the doors. Do hurry up."
        hint: The locals' bandages are all tied with a knot that only one of the travellers uses.
        staging: >-
          The workers have kept this quiet, in case the Ushers overheard. Now <child> hands over a bandage of orders,
          signed by the travellers and headed "Third month. Finally." It tells of the pegs, which were made first, and
          sawn before they were locked away. That lowers the Difficulty of pulling down the arch by 3. Ask each player
          for one more thing that their inside self has made ready. It is there, and the best of all these earns a
          reroll. Afterwards the workers cheer them by nicknames that they have never heard.
      - text: >-
          Some of the workers don't want it to end. They fear that freedom means forgetting for good, and <guard> has
          betrayed one rising already, in order to stay married.
        hint: Everyone else comes out with messages hidden on them. <guard> comes out with other people's, confiscated.
        staging: >-
          <guard> finds a bandage in <guard.his> own writing: "Stop them, or lose your marriage." <guard.he> shouts a
          warning to the Ushers, and blocks the travellers' way. Anyone can point out that the two are in love out here
          as well. <trader> crossly admits it, and <guard> changes sides, which earns one reroll. The others who feared
          freedom follow <guard.him>.
    deadline: >-
      Everyone files through a new arch <due>, for <event>. The Ushers have built it to hold people for sixty years.
      Those who survive come out in the same instant, very old. <villain take> delivery of the finished work.
    ways:
      - >-
        Show off a piece of spoilt work. When <villain come> out to complain, <weakness>. With no customer, the
        Ushers close the workhouse.
      - >-
        Snap the new arch's pegs as it opens, without stumbling through it. The Ushers have sunk all that they own in
        it, and will have to close with the order unfinished.
      - >-
        While the Ushers are busy at the arch, lead everyone backwards through a door, which brings back the memory, and
        call a strike. That closes the workhouse, but people will know what years they have lost.
      - >-
        Wait until all the Ushers are at the arch, and say "After you" first. Manners force them to step out of their
        workhouse, with nobody left to invite them back. Be too slow, and it is you who are shown through.
    ties:
      goal: >-
        <pc>'s bandage hides a private note, written after a month with nothing to think about but <goal>. Ask the
        player what it says.
      bond: >-
        <child>, a stranger, has found "Ask after <friend>" written in a bandage. In the workhouse, <pc> talked of
        nobody else for a month. Ask the player which story was the favourite.
      thread: >-
        The Ushers hear whatever is said in any doorway. For a really good hinge, they will repeat one true remark
        about <thread>.
      memory: >-
        Strangers keep finding verses of a work song in their bandages. It is all about <pc>'s past (<memory>). Ask the
        player what <pc> let slip in the last verse.
    scheme:
      motive: to have a conqueror's arsenal ready by the end of the week
      method: having weapons made in stolen time
      sign: the clumsiest people have become wonderfully good with their hands
      weakness: snatch the contract, which the customer must carry at all times, and burn it
      cause: <villain are> <method>, in order <motive>. The job should take sixty years.
      way: >-
        Show off a piece of spoilt work. When <villain come> out to complain, <weakness>. That closes the
        workhouse.
      roll: >-
        Showing Voll the spoilt sample, swapping tubes while he sighs, and burning the ribbon. "No contract, no work,"
        says Mr Lintel. He folds up the arch, and <villain leave> with nothing. On a failure Voll taps the tube, hears
        the difference, and has the traveller seized. | Coordination + Subterfuge
      force: >-
        Two guards and Inspector Voll, who speaks for the customer. Voll taps everything twice with the contract's
        tube, and sighs.
      workings: >-
        Racks of strange guns are stored here. Any local who picks one up can take it apart blindfold, and is
        horrified. | With such help, every firing pin can be out in an hour. | Presence + Technology | The guns are
        taken to pieces by the people who made them, in record time.
      means: >-
        The workers have seen the contract, a long silver ribbon kept in a tube. They can make a matching tube to
        swap for it, and smuggle it out in a bandage. | Coordination + Craft
    castings:
      - villain: Auton
        method: made by hand in stolen time
        weakness: fierce heat
        setting: [clockwork]
        cause: >-
          <villain are> <method>, in order <motive>. Having no factory, <they use> one that isn't anywhere.
        roll: >-
          Waving the spoilt sample until Mr Sheen brings his dummies out to look, then lighting the blowlamps. They
          slump into one puddle. With no customer, Mr Lintel folds up the arch. On a failure a hand drops open, and
          shoots out a blowlamp. | Coordination + Conflict
        force: >-
          Six dummies, and a better-made one called Mr Sheen (Ingenuity 3, Presence 3, Convince 2). He does the talking,
          and smiles a moment too late.
        workings: >-
          The first finished dummies lie here under dust sheets, not yet awake. Each has a local thumbprint behind one
          ear. | Their knees can be put on backwards, a row at a time. | Coordination + Craft | The dummies never wake,
          and are found useful for hanging coats on.
        means: >-
          The workers shape the plastic with small, fierce blowlamps, and know where it is thinnest. One for each
          traveller can be slipped past the Ushers. | Coordination + Subterfuge
      - villain: Judoon
        method: serve its time without being told
        weakness: recite their orders
        setting: [clockwork]
        cause: >-
          <villain are> <method>, in order <motive>. The warrant has one letter wrong. The sentence is to make nine
          million pairs of handcuffs, and each shift earns a slip.
        force: Six Judoon, under Captain Ko Flo Mo, who stamps a slip for everything that is said to him.
        way: >-
          Demand an appeal for the workers. When <villain come> out to refuse it, <weakness>. They will close
          the workhouse themselves.
        roll: >-
          Saying "I require it read", and holding <records> beside the warrant. Ko Flo Mo finds the wrong letter, stamps
          the arch "Cancelled", and takes his troop off to the right address. On a failure he rules the appeal out of
          order, and fines the speaker. | Ingenuity + Convince
        workings: >-
          Crates of handcuffs are counted here, and each person's share is ticked off. The warrant is nailed to the
          wall, upside down. | A request for a rest day, on the right form, has to be granted. | Ingenuity +
          Knowledge | Everyone is handed one last slip, marked "Compensation".
        means: >-
          <they> must recite the warrant to anyone who says "I require it read". It names this place with a Q on the
          end, which is a pirate moon, and <records> prove the true spelling. | Awareness + Knowledge
      - villain: Thin Man
        method: an enormous press
        weakness: roll it up
        cause: >-
          <villain are> <method>, in order <motive>. <they> can't lift a tool, so the locals must build it, and fold
          things ready to go in.
        force: >-
          Five, darker than the Ushers and far ruder. The one called Crease speaks, from the floor, and complains
          about lumps.
        way: >-
          Show off a piece of spoilt work. When <villain slide> out to complain, <weakness>. With no customer,
          the Ushers close the workhouse.
        roll: >-
          Waving the spoilt sample from behind the "Welcome" mat, and rolling it up when all five have slid on. The
          bundle can go in a cupboard aboard <ship>. With no customer, Mr Lintel folds up the arch. On a failure they
          slither out of the end, cutting fingers. | Coordination + Craft
        workings: >-
          A working model of the press stands here, beside what used to be a chair and is now a picture of one. | Its
          screw can be cut the wrong way, and the error will be copied in the real one. | Ingenuity + Craft | The
          press is never finished, and the chair slowly fills out again.
        means: >-
          <they> can't resist a doormat that says "Welcome". There is matting <at store>, and cord to tie it with. |
          Coordination + Craft
      - villain: The Regent
        method: war fleet built in stolen time
        weakness: her own name
        cause: >-
          <villain are> <method>, in order <motive>. The coronation is next week, and a fleet takes sixty years. The
          builders are made to sing her anthem.
        force: >-
          Herself and two bodyguards. She wears a new face for each visit, and thanks every worker by the wrong name.
        way: >-
          Lure <villain> out of the workhouse with a flattering contract, whose small print lets the workers stop. Then
          <weakness>.
        roll: >-
          Reading her the flattering contract, and begging her to swear by her own glorious name. She does. The builders
          declare the fleet big enough, and she keeps her oath and goes, leaving Mr Lintel to fold up the arch. On a
          failure she starts on the small print. | Presence + Subterfuge
        workings: >-
          The first warship is moored here, folded small. Its figurehead has a hundred faces, and the workers have
          given one of them a moustache. | Its guns can be made to fire nothing but the anthem. | Ingenuity +
          Technology | The fleet is never finished, and the anthem gets rude new words.
        means: >-
          The workers have heard her swear before, and she never checks small print if it is flattering. An hour's
          drafting gives a contract that leaves the size of the fleet to its "devoted builders". | Ingenuity +
          Subterfuge
    adventure:
      aim: to get a lifetime's work out of everyone in a single week
      cast:
        trader: to find out how <trader.he> came to marry that oaf
        guard: to stop feeling so fond of an enemy | Gruff romantic | Conflict, Athletics, Craft | Love
        child: to know why none of <child.his> clothes fit
        elder: never to go through another door
        leader: to have everything ready for <event>
        maker: to finish the last door, and lie down
      henchman:
        who: leader
        text: >-
          Has put up extra doors everywhere for <villain>, in return for never being taken. Thinks that it costs
          people a moment, and changes sides on being shown how much <child> has grown. The Ushers then take over the
          procession through the arch, and it goes ahead.
      extras:
        Mr Lintel: >-
          The Head Usher, who wants the order finished on time. He has forty more under him, just as tall and grey. |
          Workhouse overseer | Conflict (Restraint), Subterfuge (Stealth), Intuition | Order
        Button: A toddler, who can't be reasoned with but will run towards anything funny.
      factions:
        The Outdoor People: Camp <at square>, and climb through any gap but a door. They see no harm in an arch.
        The Insiders: >-
          Are the same people while inside, and think their outside selves maddeningly slow. They can be visited by
          going backwards through the door of <hall>. They gladly tell visitors that the arch has cost the Ushers
          everything, and that an Usher who is told "After you" must step outside until another invites it back.
      clock:
        - <child> sets off for bed aged ten, by way of a dozen new doors, and gets there aged eleven.
        - The Outdoor People wake to find their camp fenced round with door frames, and have to climb out.
        - Everyone comes through with the same message knotted in their hair. It means "last chance".
      prologue: >-
        <maker> carries a steaming bowl towards a doorway. In the thickness of the frame, something very tall bows.
        <maker> steps out on the other side, thin and ragged, with tears on both cheeks. The bowl is still steaming.
      arrival:
        where: lodging
        text: >-
          Each traveller has a bandage, which covers no wound. Inside, in their own writing, are the words "It's the
          doors. Do hurry up." They have been taken already, and made so much trouble that the Ushers now let them
          pass, unless they interfere. They are mistaken for <cover>, and strangers keep greeting them warmly
          and then wondering why. <trader> and <guard> both demand that the marriage be disproved.
      leads:
        - name: Evidence of a Marriage
          where: store
          pointer: <trader> and <guard> are having it out <at store>.
          text: >-
            Each of the pair knows how the other likes to be woken, and they can't stop finishing each other's insults.
            The tokens are of a metal unknown here. Laid side by side, the scratches on their backs make a picture of
            people at benches. <child>, listening in, has outgrown everything in a week.
          clue: The picture shows the benches lying behind the way into <hall>.
          test: Awareness + Craft
        - name: The One Who Stays Put
          where: shrine
          pointer: <elder> has not left <shrine> for a week, and has meals thrown in.
          text: >-
            <elder> once stumbled through a door backwards, and remembers everything: the endless narrow hall, the
            benches, the terribly polite overseers. Whoever goes backwards can walk in and out again freely, memory and
            all. But the Ushers now watch for locals who try it, and turn them round. <elder> can't spare another month.
            As <elder.he> talks, long grey hands are sliding a door frame up behind <elder.him>.
          clue: <elder> says that the widest way in is the door of <hall>.
          test: Presence + Convince
          rolls:
            - >-
              Pulling <elder> clear of it. On a failure the rescuer falls through instead, and is a month older. |
              Coordination + Athletics
        - name: The Thickness of a Door
          where: workshop
          pointer: <maker> says that every doorway is deeper than the wall that it is in.
          text: >-
            A string passed through comes out a mile longer, and dusty. With two mirrors, or anything polished, the
            travellers can look sideways into the frame, and glimpse <villain> being shown along a row of benches. Then
            a tall, grey figure, one of the Ushers, looks back. It says "After you", and flinches if anyone starts to
            say the same.
          clue: Measured, the doorways grow deeper the nearer they are to <hall>.
          test: Ingenuity + Science
      herring:
        clue: <maker> has been making a great many doors, and won't say for whom.
        truth: <leader> ordered them and asked for discretion. <maker> has aged more than anyone, from testing them.
      shortcuts:
        - >-
          Warning everybody, or leading them to <ship>. The Ushers slide spare door frames into people's way, and a
          month inside drives the warning out of anybody's head. The Outdoor People dodge them, and earn the travellers
          a reroll on the strike. In the finale, the Ushers will be too busy for this trick.
        - >-
          Going backwards through a door early. It works, so play the scene in the workhouse now. Locals who copy them
          are turned round by an Usher. A diversion gets a few through, who will help to spread the word, but only the
          procession will draw off every Usher at once.
        - >-
          Introducing people to their inside selves. There is only one of each person, so a local who is brought in
          finds an empty place at the bench. A worker who is led out is back in the moment of being taken, and forgets.
        - >-
          Striking early, or going for the arch. Strikers are shown out, forget, and walk in at the next door. The
          arch's pieces are locked away until the procession.
        - >-
          Wrecking the finished work. The order stands, and the Ushers will have it all made again in the sixty years.
          But <villain> will come to the arch in a temper, and be easy to draw within reach. That earns a reroll in
          the finale.
      trouble:
        name: A Corridor of Doors
        where: lodging
        text: >-
          A toddler called Button runs off along a row of twenty new door frames, and is a month older after each. The
          travellers must get ahead without using a door, while long grey arms reach out to show them through. <leader>
          arrives, and insists that the doors are only decorations. Any that is smashed is replaced within the hour.
        rolls:
          - >-
            Dodging the arms and heading Button off at the third door. On a failure Button comes out at the far end,
            nearly two years older and talking. | Coordination + Athletics
      revelation:
        name: The Workhouse
        where: hall
        text: >-
          The workers have scratched "Backwards" on this door. Anyone who obeys enters a narrow room, miles long, and
          can leave the same way without forgetting. Here are the locals, the Insiders, living through their stolen
          months. They cheer the travellers as old friends, and will answer any question. <trader> and <guard>, devoted,
          share a bench. While <guard> is fetching rivets, <trader> whispers the plan: to strike at the procession, when
          every Usher will be at the new arch, if only their outside selves can be made to remember. <trader.he> hands
          over a spoilt sample of the work, with a rude face on it, and has overheard how to beat <villain>: <weakness>.
      cliffhanger: >-
        Mr Lintel bows, and a dozen grey hands turn the travellers gently round to face the door. "This way out.
        Forwards, if you please. You won't remember a thing."
      escape:
        name: Forwards, If You Please
        where: hall
        text: >-
          It is ten paces to the door, and the Ushers keep saying "After you" too fast to be answered. A traveller
          could trip and tumble out backwards, or link arms with a worker and be swung round. The benches have
          bandages and <marker>, for a message. One person who remembers, or one good message, brings it all back to
          the rest.
        rolls:
          - >-
            Getting out with the memory. On a failure it comes back only after an hour's bewilderment, and the clock
            moves on. | Ingenuity + Subterfuge
      counterstrike:
        name: Early Delivery
        where: workshop
        text: >-
          <maker> refuses to hang one more door, so <villain arrive> to make an example, and the Ushers set up a trial
          arch that takes ten years at a step. <leader> is told to walk <maker> through it, and has never yet had to
          watch. If <leader.he> refuses, two Ushers do it, slowly and with many bows. The frame is only pegged
          together. Whatever happens, <villain withdraw> through the nearest door, and the Ushers announce that the
          children will lead the procession.
        rolls:
          - >-
            Showing <leader> what the doors have cost, which earns a reroll on the frame. On a failure <leader.he>
            obeys, with eyes shut. | Presence + Convince
          - Knocking the frame apart in time. On a failure <maker> comes out ten years older. | Strength + Craft
      finale:
        name: After You
        where: square
        clues:
          - The workers have just finished the pieces of a huge arch, for delivery to <square>.
          - <leader> has planned a procession through a new arch <at square>.
          - The finished order is to be handed over <at square>.
        text: >-
          The arch is hung with decorations, and the procession has started, children first. After three failures, it
          gets there. The arch stands on two pegged feet. All the Ushers line the inside of it, and <villain wait>
          behind them. The spoilt sample, or any other trouble with the workers, would bring <villain> out within reach.
          The workers have sworn to rise today, but out here they don't know it. Several ordinary doorways stand near
          by, with no Usher to spare for them. Anyone who steps backwards into one, and backwards out again, will
          remember. It takes an instant.
        tactics: >-
          <villain call> for quicker music. If <leader> has been won over, <leader.he> slows the band instead, which
          earns a reroll. If threatened, <they shout> for the Ushers to seize the travellers. If losing, <they offer> to
          let the children off, if everybody else will walk through. Nothing is signed over until the order is complete,
          and if the firm closes, any customer still standing is shown out through a spare door frame, to somewhere very
          far away.
        rolls:
          - >-
            Waving the spoilt sample until <villain come> out to look, and springing the trap. <they flee>, and with no
            customer Mr Lintel folds up the arch. On a failure the Ushers seize a traveller. | Presence + Subterfuge
          - >-
            Knocking out the pegs, and hauling the arch over. It smashes, Mr Lintel regrets that the firm has ceased
            trading, and <villain leave> with nothing. On a failure it only leans, and the first child must be snatched
            back. | Strength + Craft
          - >-
            Leading the procession backwards through a door, as a new dance. Everyone remembers, and sits down. Mr
            Lintel cancels the order, and <villain leave> with nothing. On a failure half march on, until <trader> is
            persuaded to speak. | Presence + Convince
          - >-
            Catching Mr Lintel between breaths with "After you all". Every Usher steps out, with none left to invite
            them back, and <villain leave> with nothing. On a failure he says it first, and a friend must hold the
            speaker back. | Awareness + Convince
      resolution: >-
        The workhouse closes, and the Ushers pack up to look for honest work as doormen. After a strike, everyone
        remembers the inside for good. Otherwise the Ushers offer each person those memories, as a parting courtesy. To
        remember means years of drudgery, and also every friendship made there. Nobody gets the years back. <trader> and
        <guard> each ask the travellers, privately, what the other wants.
      aftermath: >-
        <trader> and <guard> meet at a doorway, and stand there for some time. "After you," says one. "No, after
        you."
