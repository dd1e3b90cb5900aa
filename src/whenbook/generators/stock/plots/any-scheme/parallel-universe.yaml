plots:
  - name: A month ahead
    theme: parallel universe
    genres: [mystery, horror]
    tags: [grief]
    villain: [any, not peaceful, not parasite]
    methods: [not looping, not confining, not meddling]
    any-scheme: true
    setting: [not the hillside estate, not the electronics market, not the film studio]
    prefers: [clockwork, sky, not transient, not moving, not the frost fair, not the highlife club,
      not the rent party, not the opal town, not the museum city, not the foot of the lift, not the rubber opera]
    titles: [The Ones Who Stayed, Next Month's Ghosts, We Didn't Have You]
    opening: >-
      The trouble <at here> is still new: <sign>. But three people have seen how it ends. They are starved doubles of
      three locals, from a world one month ahead, and all that they foretell comes true. They agree that one neighbour
      ruined the last chance of stopping it. Each names a different neighbour, so all three of those have been shut
      up, to be safe. One double looks you over, with a dreadful hope. "You're new," comes the whisper. "We didn't
      have you."
    cause: >-
      <villain are> <method>, in order <motive>. In the other world it went on unchecked. The place was cordoned off,
      and its people fell out and burnt their own stores.
    truth: >-
      That world found the weakness, and had one night to try it. Scar, Cough and Whisper are the doubles of <guard>,
      <healer> and <maker>, and each deserted a post. Each honestly blames the neighbour who stepped in and fumbled
      it, and none will say whose job it was. So the prisoners, <rogue>, <performer> and <worker>, are the only three
      who stood firm. The doubles came through a tear between the worlds, which is closing, and two of them mean to
      stay.
    twists:
      - text: >-
          There is a fourth double. The other <leader.name> came through first, has taken <leader>'s place, and wants
          the blame settled before anybody asks who chose the three deserters.
        hint: <leader>'s clothes have been taken in, and <leader.he> flinches just before each piece of bad news.
        staging: >-
          The real <leader.name> stumbles up, trailing cords, after a week spent tied up at home. The double stops in
          the middle of the sentence, and sits down. Whoever speaks next has the whole crowd's ear, and earns one
          reroll.
      - text: >-
          The other <rogue.name> was beaten and driven out on Scar's word, and has followed the doubles here. All that
          <rogue.he> wants is to hear Scar say what really happened.
        hint: <rogue> has been seen limping about at night, yet has never left the other prisoners.
        staging: >-
          A second <rogue.name> limps out of the crowd, and asks Scar, "Where were you?" If the travellers hold the
          silence, Scar answers truthfully and the other two follow, which earns one reroll.
    deadline: >-
      The tear closes <due>, just after the prisoners have been driven through it. Nobody is left who would stand
      firm, and <villain go> on <method>. Within a month, this place too is burnt and starving.
    ways:
      - >-
        Get the doubles to own up, free the prisoners, and try the failed plan again with two people at every post:
        <weakness>.
      - >-
        Piece the doubles' three stories into one, which clears the prisoners and gives every move of the last night.
        Get there first each time, until <villain give> the place up.
      - >-
        Bring the other world's thirty survivors here, to tell what really happened. Then draw <villain> through the
        tear as it closes, into the empty place that they have left.
    ties:
      goal: >-
        <pc> mentions <goal>, and Whisper asks, "If I told you that it fails, would you still try?" Whisper badly
        needs the answer to be yes.
      bond: >-
        Cough asks whether <pc> has anyone worth deserting a post for. Ask the player what <pc> would walk away from
        if <friend> called, and who would be left holding it.
      memory: >-
        Scar asks whether <pc> has ever told a story so that the fault was somebody else's. Ask the player what gets
        left out of this one (<memory>). An honest answer wins an honest answer.
      thread: >-
        In the other world's lost month, news came of <thread>. Whisper remembers every word, and will trade it for a
        promise of being allowed to stay.
    adventure:
      aim: to do just what was done in the other world, step for step
      workings: >-
        Whisper has drawn a ring here in <marker>, and named the hour at which <villain> will strike. A man sits
        inside the ring on a stool, with his bag packed. He has been told that he is next, and it hasn't occurred to
        him to move. His neighbours are already dividing his things. | He can be got away, and his place filled with a
        dummy, to prove to the doubles that this world can go differently. | Ingenuity + Subterfuge | The next sign
        that the doubles foretell fails to come, and so does the one after.
      means: >-
        The other world spent a week getting ready. Whisper still has the right bundle, never opened, and sleeps on
        it. It holds the props, and a list of where to get anything too big to carry. Cough has the words by heart,
        and Scar knows where everyone must stand. Each must be coaxed into admitting it. | Presence + Intuition
      cast:
        leader: to have somebody to blame before it happens
        guard: to know why <guard.his> double won't look at <guard.him>
        healer: to nurse <healer.his> sick mother in peace
        maker: to have <maker.his> own bed back
        rogue: to be accused of something that <rogue.he> has actually done
        worker: to apologise, if somebody will say what for
        performer: to keep the other two prisoners cheerful
      extras:
        Scar: >-
          The double of <guard>, who blames <rogue>, and means to stay by pushing <guard> through the tear. | Haunted
          bully | Conflict, Survival, Subterfuge | Guilt
        Cough: >-
          The double of <healer>, who blames <performer>, and means to stay because <healer.his> mother is still alive
          here. | Worn-out nurse | Medicine, Intuition, Survival | Family
        Whisper: >-
          The double of <maker>, who blames <worker>, and wants to take food home. | Timid survivor | Craft, Survival,
          Subterfuge | Hope
      henchman:
        who: leader
        text: >-
          Helps <villain> without meaning to, by setting <guards> to watch the prisoners and nothing else. Gives way
          if a double confesses in public.
      factions:
        The Forewarned: Would rather lose three neighbours than everything, and have stopped using their names.
        The Three Families: Agree that one prisoner must be guilty. Each is gathering dirt on the other two.
      clock:
        - The signs reach <well>, at the very hour foretold. People stop taking food to the prisoners.
        - The tear shrinks to the width of a door. Scar has a wash, and starts practising <guard>'s walk.
        - The signs reach <hall>, as foretold. <leader> rules that all three prisoners must go through the tear.
      prologue: >-
        <maker> comes home, and finds somebody at the food, eating with both hands. The thief turns round. It is
        <maker>, much thinner. "Mind the pot," the thief whispers. <maker> steps back, and knocks over the pot.
      arrival:
        where: square
        text: >-
          The doubles are known as Scar, Cough and Whisper. They are copies of <guard>, <healer> and <maker>, and it
          was Whisper who spoke. They call out each dropped load and sneeze before it comes, but can't foretell the
          travellers, or what their own coming has changed. They have told everyone that <villain are> <method>. Of
          stopping it they say only that "something was tried, and it doesn't work", so nobody else is trying. Their
          world sent for help, and got a cordon, so <leader> daren't. <leader> takes the travellers for <cover>, and
          asks them to find out which prisoner is guilty. Otherwise all three must be sent through the tear, <at
          edge>.
      leads:
        - name: Guilty Next Week
          where: store
          pointer: The prisoners are shut up <at store>, and would like to know what they are going to do.
          text: >-
            Scar says that <rogue> gave the alarm too late. Cough says that <performer> dropped the <lamp>. Whisper
            says that <worker> brought the wrong bundle. All three prisoners are baffled, since nobody would ever
            trust them with such jobs. They are sharing one blanket, and each privately offers to take the blame. None
            will escape, for fear that their families would be punished.
          clue: All three charges belong to the same night and the same place, which is the way into <depths>.
          test: Ingenuity + Intuition
        - name: Two at the Bedside
          where: lodging
          pointer: <healer> and Cough are both nursing the same old woman, and are not speaking.
          text: >-
            She is their mother, and has a fever. In the other world she died on the night of the attempt, and Cough
            knows her last words. Anybody who asks how, if Cough was watching <performer> at the time, gets a long
            silence. Cough ran home, came back late, and saw the <lamp> fall. Treated now by a traveller, the old
            woman will live, and Cough will confess to anyone.
          rolls:
            - >-
              Breaking the fever. On a failure she will still live, but only if a traveller sits up all night, and the
              clock moves on. | Ingenuity + Medicine
          clue: Cough has the route by heart. It is nine hundred steps from this bed to <depths>.
          test: Presence + Intuition
        - name: The Other Side
          where: edge
          pointer: Whisper carries <food> to <edge> every night, and comes back without it.
          text: >-
            The tear is a slit in the air, as wide as a cart. It opened where the two worlds began to differ, and
            anyone can cross. Beyond it the same place lies burnt and empty, with no trace of <villain>. Most people
            fled before the cordon closed, and the last thirty live on what Whisper brings. They saw who ran, but
            won't cross uninvited, or accuse the one who feeds them. They know what draws <villain>, and could lay a
            trail of it.
          clue: A survivor says, "Go and see where we stood," and points to <depths>.
          test: Presence + Convince
      herring:
        clue: <rogue> had a bag packed, and hidden, before the doubles ever came.
        truth: <rogue> has had a bag packed for eleven years, and has never once been able to leave.
      trouble:
        name: It Didn't Happen Like This
        where: store
        text: >-
          The doubles have said that the stores will burn, so a frightened crowd comes by night to carry off its
          shares. Somebody drops a light. The prisoners are still shut inside, and <guard>, who should let them out,
          stands rooted to the spot. Scar watches <guard.him> with loathing. The prisoners, once freed, run back in to
          save the <food>. Then they are shut up again, among the puddles.
        rolls:
          - >-
            Breaking in through the smoke. On a failure the rescuer is burnt, half the stores are lost, and the
            prisoners are blamed for that too. | Strength + Athletics
      revelation:
        name: Three Posts
        where: depths
        text: >-
          From just inside, there is a safe view of the ground where the other world made its stand. Fresh signs show
          that <villain are> drawing near. Whisper is here, pacing out the old plan. Whisper has had the others'
          secrets from the survivors, and is too tired to lie. There were three posts: a lookout, a light and a
          carrier. Whisper was the carrier, and hid. Scar was the lookout, and ran. Cough had the light, and went
          home. Three bystanders stepped in untaught, so the plan was never really tried. It was this: <weakness>.
      cliffhanger: >-
        "I wish you hadn't said that," says Scar, from the way in. A prop is kicked away, and a heap of rubble comes
        down between them. The light goes out. "This is when the rest of the roof came down," says Whisper.
      escape:
        name: Whisper Remembers
        where: depths
        text: >-
          Whisper hid here for a whole night once, and knows a crawlway out, and just where each stone will fall. But
          Whisper has frozen, exactly as before. Given one small job and a hand to hold, Whisper can count everybody
          past them in the dark, and afterwards will confess in public.
        rolls:
          - >-
            Getting Whisper moving. On a failure the travellers must dig out through the rubble, and each is cut and
            bruised. | Presence + Convince
      counterstrike:
        name: The Wrong One
        where: hall
        text: >-
          Scar has washed, painted over the scar, and dressed as <guard>. The real one is dragged before <leader> in
          rags, gagged and freshly cut. Scar says that this double has been plotting with the travellers, and must go
          back with the prisoners. But Scar is a stone lighter, and can't help mouthing people's words before they say
          them.
        rolls:
          - >-
            Showing which is which. On a failure <guard> joins the prisoners, and Scar commands <guards> in the
            finale. | Awareness + Intuition
      finale:
        name: The Same Night
        where: edge
        clues:
          - The doubles all fall silent at the mention of <edge>, where their world was lost at moonrise.
          - The signs are moving towards <edge>, a little every night.
          - <leader> has called everybody to <edge>, to see the prisoners off.
        text: >-
          The tear is narrow now, though it stretches for whatever pushes at it. It will close in an hour. The
          prisoners stand before it with a bundle each. Scar has edged up behind <guard>, ready to push. <villain are>
          <method>, and will make three moves, a quarter of an hour apart: near <depths>, near <square>, and last of
          all here. Whisper saw the first move while hiding, Cough the second and Scar the third. The three posts
          could be set at any of them, and <maker> has brought a <lamp> and Whisper's bundle. Thirty thin faces watch
          from the other side.
        tactics: >-
          <villain do> just what <they> did in the other world, until something is different. Then <they try> the same
          step once more, and <~go> on to the next. Balked at all three, <they give> the place up. Scar pushes at the
          first distraction, unless somebody has offered <guard.him> a post and a second chance.
        rolls:
          - >-
            Holding the doubles to their posts, each beside a prisoner, until the weakness has been used. On a failure
            one bolts, and a traveller must fill the gap for a second try. | Presence + Convince
          - >-
            Fitting the three stories together aloud, and sending the crowd to each place first, to bar the way and
            carry off whatever is at risk. On a failure one place is missed, and must be reached at a run. | Ingenuity
            + Knowledge
          - >-
            Inviting the survivors across to speak, and laying their trail back through the tear for <villain>. On a
            failure it starts to close with a traveller on the wrong side, who must be hauled out. | Coordination +
            Survival
      resolution: >-
        The prisoners go home, past neighbours who can't meet their eyes. If the tear is still open, there are a few
        minutes in which to pass food through it, or people. <leader> asks the travellers who should be let stay.
        <guard>, <healer> and <maker> have a harder question: are they the kind who run?
      aftermath: >-
        Next morning somebody asks Whisper whether it will rain. Whisper starts to answer, stops, and has no idea.
