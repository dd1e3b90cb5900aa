plots:
  - name: The one who carried the bag
    theme: archenemy
    genres: [comedy, mystery]
    any-scheme: true
    weight: 2
    villain: [any, not parasite]
    methods: [not looping, not confining]
    clashes: [doomed, can't prevent]
    prefers: [sky, clockwork, not transient, not moving, not the rent party, not the film studio, not the Frost Fair,
      not the radar island, not the opal town, not the hillside estate, not the electronics market,
      not the fossil quarry, not the foot of the lift, not the green wall, not the museum city, not the ice line,
      not the last resort, not the crossroads bazaar]
    titles: [The Return Match, And Friend, "How Did I Do It?"]
    opening: >-
      Forty years ago <elder> beat the Old Enemy single-handed, and has not paid for a meal since. Now the same sign has
      come again: <sign>. Anyone who has suffered is told that the hero will soon put it all right. The rest are putting
      up seats to watch. Only <worker>, who used to carry the hero's bag, is packing to leave. The hero waves to the
      crowd, draws the travellers aside and whispers, "You look clever. How do you suppose I did it?"
    cause: People call <villain> the Old Enemy. Just as before, <they are> <method>, in order <motive>.
    truth: >-
      Last time the hero ran away. It was <worker>, aged fifteen, who found the weakness, but fell and broke a leg with
      the job half done. That was enough to buy forty years. The hero crept back, carried the youngster to safety, and
      was cheered before there was time to explain. When the youngster told the truth and was called a liar, the hero
      said nothing. They have not spoken since.
    twists:
      - text: >-
          <worker> saw the first signs a month ago, when the trouble would have been easy to stop, and hid them.
          <worker.he> wanted the hero shown up, and is leaving out of shame.
        hint: The trouble began only this week, but <worker> started selling things off a month ago.
        staging: >-
          <worker> sees <child> in the front row, and blurts out, "I've known for a month." The seats go quiet. Then
          <elder> says, "A month? I managed forty years." If a traveller keeps the crowd back while the two laugh or
          weep, they will do anything together, which earns a reroll.
      - text: >-
          Half of every free meal has gone to <worker>. The hero has left it on the step before dawn for forty years,
          without ever daring to knock.
        hint: <worker> finds a covered dish on the step each morning, and thanks <healer>, who looks blank.
        staging: >-
          Not expecting to see morning, <elder> has brought tomorrow's dish along, and asks a traveller to deliver it.
          <worker> knows the cloth at once. "Forty years," <worker.he> says, "and never enough salt." It will serve as
          an apology, and earns a reroll.
    deadline: >-
      The hero walks out <due> with no idea what to do, and the watching crowd stampedes. The survivors scatter, and
      <villain go> on unchecked, <method>.
    ways:
      - >-
        Get the hero to say sorry. Then <worker> will show how to creep close while the hero holds every eye, and how
        to <weakness>.
      - >-
        Tell the crowd the truth, and turn it into a workforce. <worker> has a plan for keeping everybody and everything
        out of harm's way, until <villain move> on.
      - >-
        The hero's medal was the gift of a warden who tracks <villain> among the stars. It will call her to take <them>
        away, once both old friends tell the whole truth over it.
    ties:
      goal: >-
        <pc> mentions <goal>. <elder> asks quietly, "If everyone thought that you had done it already, would you tell
        them?"
      bond: >-
        <worker> takes <pc> for a fellow carrier of bags, and asks who gets the thanks. Ask the player what <friend>
        once did that <pc> was praised for, and whether it was ever put right.
      memory: >-
        <performer> hears a story from <pc>'s past (<memory>), and is singing it within the hour. It is much improved,
        and somebody who mattered has been left out. Who?
      thread: >-
        People bring <elder> every mystery, and the hero nods wisely and remembers it all. One visitor spoke of
        <thread>. The price of the story is to stand beside the hero on the day.
    adventure:
      aim: to finish what was interrupted forty years ago, while everybody sits and watches
      cast:
        elder: >-
          to die before being found out | Frightened legend | Convince (Boasting), Subterfuge, Intuition | Guilt
        worker: >-
          to hear one person say what really happened | Overlooked expert | Survival (Tracking), Craft, Subterfuge |
          Pride
        performer: >-
          to keep the song exactly as it is | Keeper of the legend | Convince (Crowds), Subterfuge, Craft | Profit
        leader: to have a good seat, and be seen in it
        healer: to get somebody to take one sensible precaution
        child: to be just like the hero
      extras:
        Warden Oolm: >-
          A tall, dusty tracker from the stars, who has always been one day late. She comes only if the medal calls her.
          | Weary lawkeeper | Survival (Tracking), Technology, Knowledge | Duty
      henchman:
        who: performer
        text: >-
          Helps <villain> without meaning to. Lives by singing the hero's deed, has sold every seat, and will do
          anything to keep the two old friends apart. Changes sides on being shown that the truth is a better song.
      factions:
        The Front Row: Think that any precaution is an insult to the hero, and pull it down.
        The Back Row: >-
          Have suffered most from the trouble, and are sick of being told to wait for the hero. They would help if
          somebody else stood up first.
      clock:
        - The signs spread to <lodging>. People there are congratulated on being part of history.
        - <leader> gives <guards> a holiday to watch, and has another tier added to the creaking seats.
        - <elder> gives away everything but the medal. <worker> ties down the last of the load.
      prologue: >-
        <elder> is telling the story again, over somebody else's <food>. <child> runs in with wonderful news: <sign>.
        Everyone cheers, and turns to the hero. The hero smiles, steps outside, and is quietly sick.
      arrival:
        where: square
        text: >-
          Seats are rising here, six tiers high. The trouble is taking the same course as last time, so everyone knows
          that it will come to a head within sight of this spot, and when. The hero says that nothing can be done
          sooner. Any old person can describe <villain>, but not the victory, for they had all fled. <leader> takes the
          travellers for <cover>, and has told the outside world that no help is needed. In private <elder> pleads a bad
          memory, and begs them to find out what worked. They may ask anyone except <worker>. If they repeat any of
          this, people smile at the hero's modesty.
      leads:
        - name: Ninety Verses
          where: hall
          pointer: <performer> is rehearsing the song of the great deed, <at hall>.
          text: >-
            The song gives eleven verses to the hero's hair, and covers the victory with "and then it was done". A comic
            servant falls over in every chorus. <elder> sits through it, wearing a medal that no smith can put a name
            to. The last verse tells how Warden Oolm came from the stars a day late, and gave it to the one who was
            standing: "If they come back, tell this what happened, all of it, and I shall hear." It glows faintly at any
            true word about that night, and the song hardly troubles it.
          clue: The medal glows at one line only, in which the hero "goes down alone" to <depths>.
          test: Awareness + Technology
        - name: The Liar
          where: edge
          pointer: <worker> is loading a <vehicle> <at edge>, and being jeered at by children.
          text: >-
            <worker> limps, and has been called Liar for so long that <worker.he> answers to it. <worker.he> means to go
            when the hero walks out, and will neither name the weakness nor help until the hero says sorry. The hero
            won't find the nerve before the last day. Among the baggage is a model of the whole place, with a pebble for
            every neighbour. It is forty years' work: a plan of who must move, what must be hidden and where to keep
            watch, so that the enemy finds nothing to work on. It needs sixty people to listen.
          rolls:
            - >-
              Getting <worker> to tell the story, in which <worker.he> wins alone and then walks home. On a failure
              they hear it later from <child>, as a joke. | Presence + Intuition
          clue: '"Go and see where your hero spent the night," says <worker>, with a nod towards <depths>.'
          test: Presence + Convince
        - name: A Very Bad Leg
          where: lodging
          pointer: <healer> is the only person laying in bandages, and has a reason.
          text: >-
            <healer> was taught by the one who treated them both, and still has the splint. The hero had not a
            scratch. The youngster was worn to the bone, and raved for nine days, unheeded. <worker> claims to have
            walked home, but nobody could have taken a step on that leg. Somebody carried the patient two miles in the
            dark, and it is the one brave thing that the song leaves out. <child> listens at the door, and storms off.
          clue: The hero's clothes were kept as relics, and are caked with dirt that is found only <at depths>.
          test: Awareness + Science
      herring:
        clue: <elder> slips out every night, and is thought to be training in secret.
        truth: The hero walks as far as <edge>, tries to run away, and can't do that either.
      trouble:
        name: Just Like the Hero
        where: store
        text: >-
          There is word of fresh signs near <store>. <child> has climbed to the very top to challenge the Old Enemy,
          in a home-made medal, and has slipped and is hanging by a sleeve. Forty people stand below and do nothing,
          so as to leave room for the hero. <elder> is rooted to the spot. <worker> pushes a coil of rope at the
          travellers, and points out the way up.
        rolls:
          - >-
            Reaching <child> before the sleeve tears. On a failure <worker> breaks the fall, and sprains a wrist.
            Either way, the crowd cheers the hero. | Coordination + Athletics
      revelation:
        name: Where the Hero Stood
        where: depths
        text: >-
          <elder> is sitting in a cranny here, beside the scratches with which a terrified young person counted off one
          night. The hero tells the travellers everything, and the medal glows, but not enough: it wants the other half.
          The hero picked up the bag that night, and has never dared to open it. Inside are the drawings in which the
          youngster worked it all out. They show <villain>, a hidden way to get close, and what to do then: <weakness>.
          Only <worker> has the knack of it.
      cliffhanger: >-
        There is a scrape and a thud. <performer> has overheard, and has blocked the way out with spare timber from
        the seats. "Only until the big day!" Then the heap shifts, and the roof begins to come down.
      escape:
        name: The Way I Ran
        where: depths
        text: >-
          <performer> has fled in horror. The roof will last for a few minutes, and one beam could be wedged under it.
          <elder> knows every inch of this place, including a crawlway at the back, but has frozen. Praise makes it
          worse. Being asked for help as an expert on running away works at once.
        rolls:
          - >-
            Holding up the roof while <elder> leads the way out. On a failure they are dug out an hour later, bruised,
            by <worker>, who leaves without a word. | Strength + Craft
      counterstrike:
        name: Somebody to Blame
        where: edge
        text: >-
          <villain have> been at work again, and the Back Row are starting to ask why the hero waits. <performer> has an
          answer: the Liar brought the enemy back, out of spite. Twenty of the Front Row come to tip over the <vehicle>
          and drive <worker> out. One of them has picked up the model. <elder> stands at the back, opening and closing
          <elder.his> mouth.
        rolls:
          - >-
            Getting the hero to say as much as "Stop". On a failure <worker> is chased off, and comes to the finale
            only if a traveller goes and asks. | Presence + Convince
          - >-
            Rescuing the model. On a failure it is trampled, and must be rebuilt from memory overnight. | Coordination
            + Athletics
      finale:
        name: The Return Match
        where: square
        clues:
          - The signs are closing in on <square>, day for day as they did before.
          - <elder> has asked to be buried <at square>, "to save carrying".
          - <worker> means to leave by way of <square>, though it is much farther.
        text: >-
          Every seat is full, and snacks are going round. <villain come> into view, dead on time, and <~get> a round of
          applause. <elder> walks out with empty hands. <worker> has set down a last bundle behind the seats, with the
          model on top, and is pretending to check a knot. The hidden way starts there. The two are ten paces apart. In
          about five minutes the crowd will see that the hero has no plan, and there is only one stair.
        tactics: >-
          <villain carry> on <method>. Anyone who comes openly is noticed, and gets nowhere near. While the hero stands
          out in front, <they overlook> <worker> exactly as before. Any attack brings the whole crowd to its feet, and
          the seats begin to sway. <performer> sings louder to drown any confession.
        rolls:
          - >-
            Coaxing out an apology, and then creeping along the hidden way with <worker> to use the weakness. If it
            needs time or many hands, the crowd will do whatever the hero says. On a failure they are noticed, and
            there is one more try if the hero, for once, stands firm. | Coordination + Subterfuge
          - >-
            Telling the truth so that the crowd comes down row by row, and takes orders from <worker>. The plan keeps
            everyone safe for three days, and <villain leave> for good. On a failure a tier collapses first, and
            <healer> needs every bandage. | Presence + Convince
          - >-
            Getting both to speak over the medal. <elder> must say "I ran", and <worker> must say "You came back for
            me." Warden Oolm steps out of its light, and removes <villain>. On a failure one of them sticks, until a
            traveller owns up to something first. | Presence + Intuition
      resolution: >-
        <performer> needs a last verse by morning. <elder> wants the whole truth sung, and the free meals stopped.
        <worker> has now seen what being a hero does to a person, and is no longer sure. They ask the travellers whose
        name should go in the song.
      aftermath: >-
        The seats are coming down. On the last one, two people are arguing about something that happened forty years
        ago. When they get up to go, <elder> carries the bag.
      workings: >-
        Two stewards from the Front Row have roped off <villain>, so that nothing is spoilt for the hero. A woman whose
        family has had the worst of the trouble is trying to get past with a shovel. The stewards offer her a free seat.
        She says that it began on this very spot in her mother's day, and she can list where it went next. | Working out
        from her list who is in danger tonight, and getting them clear. | Awareness + Survival | Whatever can be put
        right is put right, and people keep asking <worker> what to do next.
      means: >-
        Every year, alone, <worker> has rehearsed how to <weakness>. The gear and the notes are at the bottom of the
        load, wrapped in a child's coat. They will be shown to anyone who honestly says "I believe you." | Presence +
        Intuition
