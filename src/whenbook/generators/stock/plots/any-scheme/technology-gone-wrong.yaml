plots:
  - name: The forgetful guardian
    theme: technology gone wrong
    genres: [comedy, science fiction]
    any-scheme: true
    # A third party takes the stage, so this is mostly for creatures that fit nothing else.
    weight: 0.2
    villain: [any, not peaceful, not giant, not parasite]
    methods: [not overt, not passing, not looping, not confining]
    clashes: [safe, safety, protect, host, spread, hand to hand]
    prefers:
      [sky, clockwork, not transient, not moving, not the opal town, not the hillside estate,
      not the electronics market, not the film studio, not the rent party, not the Frost Fair, not the foot of the lift,
      not the green wall, not the robots' town, not the fossil quarry, not the ice line]
    titles: ["Have We Met?", For Your Own Safety, The Last Bead]
    opening: >-
      The trouble began like this: <sign>. The next day a huge old machine dug itself up, wiped its feet, and said that
      it had been left to guard against this very thing. Unfortunately it has forgotten what the enemy looks like.
      People have been helping it to remember. So far it has carried off the <animals>, a bad singer, and everyone to
      whom <trader> was in debt. Now it stoops over you. "I do beg your pardon," it says. "Have we met?"
    cause: >-
      <villain are> <method>, in order <motive>. Long ago, someone who had met <them> before buried a guardian here, set
      to wake at the first sign.
    truth: >-
      The locals call it Pardon. Its memory is a string of forty beads, and each spiteful tip blots one out. The last
      bead names the enemy and the weakness, but Pardon loses its place among the blots, and never gets that far. It
      waves away a true description as one that it already has somewhere. So it suspects almost everyone but <villain>,
      and protects <them> from anyone who fights back.
    twists:
      - text: >-
          Pardon knows that the tips are lies, and what they cost. It was built to act on any new tip from a
          local, and has been hoping that they would stop.
        hint: Pardon asks every informer, "Are you quite, quite sure?" and waits a long time.
        staging: >-
          Pardon kneels for one more tip, and says softly, "That one was my maker's face. Do go on." Anyone who asks
          what it means is told. If the crowd is made to hear, the shame earns one reroll.
      - text: >-
          Pardon has done this before. It forgot the last people whom it buried for safety, and they are still down
          there, asleep.
        hint: Pardon keeps counting the locals, and making it sixty too many.
        staging: >-
          As the vault opens wide, a back wall slides away from sixty sleepers in ancient clothes, who begin to stir.
          "Oh," says Pardon. "I knew that there was something." Pointing out that it will forget again earns one reroll.
          Afterwards they all need homes.
    deadline: >-
      The trouble grows until Pardon gives up, <due>. It apologises, puts everybody to sleep in its vault, and
      leaves <villain> in charge of the sleepers.
    ways:
      - >-
        Save the last bead and play it aloud, so that Pardon stops protecting <villain> and lends a hand. Then
        <weakness>.
      - >-
        Get the informers to take back their lies, in front of their victims. With its beads clear, Pardon knows
        <villain> at once, and carries <them> far away for good.
      - >-
        Have <villain> solemnly adopted as the dearest and frailest of the locals. Pardon lets everyone else out of
        its vault, and keeps <villain> safe in there for ever.
    ties:
      goal: >-
        <pc> lets slip a word about <goal>, and Pardon finds it much too dangerous. It asks for one good reason why a
        person should be allowed to take a risk, and will quote the answer later.
      bond: >-
        Somebody has described <friend> to Pardon, unkindly and rather well. It asks <pc> to confirm the details. Ask
        the player which are true, and what has been left out.
      memory: >-
        Pardon asks to borrow a memory, just to feel what a whole one is like. If <pc> lends this one (<memory>), it is
        a little braver afterwards. Which detail comes back changed?
      thread: >-
        One of the unspoilt beads holds something about <thread>, overheard through the ground. It is the next to be
        scribbled over, and <trader> is clearing <trader.his> throat.
    adventure:
      aim: to carry on undisturbed, while the guardian arrests everybody else
      cast:
        leader: to be rid of the machine without being rude to it
        trader: >-
          to keep certain people underground | Plausible informer | Convince (Lies), Subterfuge, Intuition | Profit
        performer: to learn who said that the enemy sings flat
        maker: to get one proper look inside that head
        child: to take back something that <child.he> said
        elder: to be allowed to stand up unaided
      extras:
        Pardon: >-
          The guardian, twice the height of a door, with four padded hands. It never hurts anyone, can't be broken
          or switched off, and takes no orders. It acts on a local's word about the enemy, but not on a stranger's.
          Wants to be of use. | Giant guardian machine | Conflict (Restraint), Athletics, Medicine, Craft | Duty
      henchman:
        who: trader
        text: >-
          Has never seen <villain>, but is the best friend that <they have>. Gave eleven of the false tips, and will
          describe anyone who threatens to let the creditors out. Confesses if promised time to pay.
      factions:
        The Helpful: Have each described somebody, and dread the day when that person comes back.
        The Described: Two dozen prisoners, and their families, who are compiling some descriptions of their own.
      clock:
        - Pardon puts out every fire and light, and orders a curfew. Three beads are left.
        - Pardon shuts people in their homes, wrapped in their own bedding. Two beads are left.
        - Pardon starts to carry the children down to the vault, smallest first. One bead is left.
      prologue: >-
        A great machine kneels in the dust, its hands folded. "Anything at all would help," it says. <trader> thinks
        hard, looking across the way at somebody who is coming to collect a debt. "Tall," says <trader>. "With a limp."
        Something clicks. "How very kind," says the machine, and gets up.
      arrival:
        where: square
        text: >-
          Pardon checks the travellers against thirty-six descriptions, and lets them off for now. It carries <ship> to
          its vault <at depths>, as a possible egg. It fetches back anyone who leaves, and stops every message, in case
          that is the enemy. A string of beads shows through a crack in its head. <leader> takes the travellers for
          <cover>, and whispers that the real trouble is getting worse. Its victims have begged for help, and two
          parties have set out to find the cause. Pardon brought both home, and put them to bed.
      leads:
        - name: Helping with Enquiries
          where: hall
          pointer: Pardon hears tips every noon <at hall>, and there is a queue.
          text: >-
            Everyone in the queue hopes to get in before a neighbour does. Pardon now takes very few
            tips, for it clicks and forgets something each time. Yesterday it was its own name. <child> hangs about
            in tears, having described a big sister after a quarrel. Helped to own up, <child> says "It wasn't
            true", and a grey bead flickers. It would clear if the sister and Pardon both heard that.
          clue: Pardon recalls that it left itself a reminder <at shrine>, but not what about.
          test: Presence + Intuition
        - name: The Described
          where: depths
          pointer: Visitors may take <food> to the prisoners, <at depths>.
          text: >-
            The vault is warm and padded, and holds two dozen furious people and the <animals>. Its door obeys only
            Pardon. <performer> is working out who informed on whom. There are sleeping shelves for everybody, and
            one splendid bed. That is for the Most Precious, whoever or whatever the locals may name, and would take
            up all of the vault's power. Once that bed is filled, the door shuts for good.
          clue: A picture on the wall shows Pardon kneeling <at shrine>, with its head open.
          test: Awareness + Knowledge
        - name: The Honest Witness
          where: workshop
          pointer: <maker> has something that fell off Pardon, and is hiding it <at workshop>.
          text: >-
            It is a chip of bead, which speaks when warmed: "You will know the enemy by the..." <maker> is sheltering
            <elder>, who slipped out one night, saw <villain>, and can tell anyone what <they are> doing: <method>.
            <elder> doesn't know why, or how to stop it, and has told Pardon three times. Pardon says that it already
            has that one somewhere, and that <elder> must be overtired. Its footsteps are coming, and
            it has brought a blanket.
          rolls:
            - >-
              Hiding <elder> and the chip. On a failure <elder> is tucked up, and so is one traveller, for an hour. |
              Ingenuity + Subterfuge
          clue: The chip tugs gently towards <shrine>.
          test: Ingenuity + Technology
      herring:
        clue: Pardon stands for an hour each dusk outside <leader>'s door, staring.
        truth: Its maker's home stood there. It has forgotten why it comes, but feels better afterwards.
      shortcuts:
        - >-
          Getting the informers to confess at once. Pardon and the victim must both hear, and it won't let prisoners
          near informers, for fear of unpleasantness. They will meet only when it opens the vault for everybody.
          Each informer who is won over beforehand helps, and three earn a reroll in the finale.
        - >-
          Describing <villain> truly, or pointing <them> out. Pardon says that it has that one somewhere, and
          can see nobody here who fits. It adds that it left itself a reminder <at shrine>. Play the
          scene in which its head falls open.
        - >-
          Attacking <villain>, or taking the last bead to <them>. Pardon carries off anyone who starts a fight or
          wanders near one, and tucks them up. Alarmed, it brings bedtime forward, and fetches <villain> to the
          vault itself. Play the finale that evening, with whatever the travellers have in their pockets.
      trouble:
        name: A Sensible Precaution
        where: height
        text: >-
          Pardon has decided that people might fall off <height>, and is taking it down, from the bottom. Five locals
          are hiding from it at the top. It can't hear them for the noise. Told in time, it is horrified, and holds
          everything up while they climb down over its shoulders.
        rolls:
          - >-
            Climbing to Pardon's ear through the falling rubble. On a failure the message gets there, but the climber is
            hurt, and is nursed relentlessly. | Coordination + Athletics
      revelation:
        name: Forty Beads
        where: shrine
        text: >-
          Two hollows in the ground here fit Pardon's knees. It follows the travellers in, kneels from habit, and
          its head falls open. The beads are grey with gossip, but the old memories lie underneath, and a lie that
          is taken back before its victim rubs off. The few clear beads speak when warmed in the hand. Pardon can't
          hear while it is open. The last bead names <villain>, and gives <their> aim: <motive>. It ends with the
          way to win: <weakness>. It can be unthreaded and kept. Played to Pardon, it is forgotten in a minute,
          unless the enemy is within a stone's throw.
      cliffhanger: >-
        The head snaps shut. <trader> is standing at Pardon's ear. "I've just remembered," <trader.he> says. "The enemy
        comes in a group, asks questions, and meddles with your head." There is a click. "Oh dear," says Pardon. "And I
        did so like you."
      escape:
        name: With Great Regret
        where: shrine
        text: >-
          Pardon has a hand for each of four travellers, and asks whether it is holding them too tightly. It can't
          refuse to help anyone in danger, and will put everything down to do so. It must also release anyone who stops
          fitting the description, by disowning the others and asking no questions. <maker> is watching, and will scream
          if winked at.
        rolls:
          - >-
            Staging an emergency, or getting through a polite interview without asking one question. On a failure they
            spend hours in the vault before <maker> screams and they can slip out, and the clock moves on a step. |
            Ingenuity + Convince
      counterstrike:
        name: All Speaking at Once
        where: lodging
        text: >-
          Someone runs in with the old news, and this time it is next door: <sign>. Thirty people blame each other at
          once. Pardon turns from one to the next, with its beads rattling. In an emergency it takes every tip that is
          offered, and after these it will have nothing left, not even its manners. <trader> is shouting loudest, and
          has offered a reward for any loose bead.
        rolls:
          - >-
            Getting thirty frightened people to shut up. On a failure Pardon forgets how to be gentle, and anyone whom
            it grabs in the finale is hurt. The last bead survives. | Presence + Convince
      workings: >-
        Pardon has roped it off as the one safe spot, since nothing here fits a description. It has left <villain> some
        <food>, and an apology for the neighbours. From the rope <they> can be watched at work. | The travellers can get
        away with proof, before Pardon comes to rescue them. | Coordination + Subterfuge | The signs stop, and a small
        red light in Pardon's chest goes out.
      means: >-
        Pardon has forgotten what the hatch in its back is for. Inside is its maker's kit, neatly packed, with a voice
        that talks the user through one job: <weakness>. Someone must keep it chatting while the catch is worked. |
        Coordination + Technology
      finale:
        name: Everybody In
        where: depths
        clues:
          - Pardon is building a little fence <at depths>, "for the innocent party".
          - Pardon has been counting out one pillow for each person, and taking them to <depths>.
          - <trader> has been told to come to <depths>, and to bring nothing sharp.
        text: >-
          Pardon has lined everyone up at the open vault, and is handing out pillows. The prisoners stand just
          inside, face to face with their informers. Pardon has fetched <villain> too, as the only blameless party,
          and set <them> thirty paces off behind a little fence. <they are> to watch over the sleepers. It asks
          whether anyone has anything to say before bed, and whether they have chosen a Most Precious. <trader> has
          one last tip ready.
        tactics: >-
          <villain want> only to get back to <method>. Pardon keeps putting <them> tenderly back behind the fence.
          Anyone else who crosses it is put on a shelf. Pardon shelves ten sleepers in each lull, but always stops to
          listen to a local. If struck, it asks whether the hand is hurt.
        rolls:
          - >-
            Getting the last bead to Pardon's ear ahead of <trader>'s tip. It then stops the burial, and helps with the
            weakness for as long as that takes. On a failure it hears only half, and shelves one traveller before the
            rest can be shouted. | Coordination + Athletics
          - >-
            Leading the confessions, with <child> first. Pardon then picks out <villain>, harming nobody else, and walks
            away with <them> for ever. On a failure <trader> holds out until the creditors are talked into forgiving the
            debts. | Presence + Convince
          - >-
            Holding an adoption with a straight face, and having <leader> name <villain> Most Precious. Pardon goes in
            too, and shuts the door. On a failure <ship> must be dragged out as it closes. | Ingenuity + Subterfuge
      resolution: >-
        The prisoners come home, and by now they all know who described them. <performer> wants the informers to spend a
        week in a hole. <leader> would rather say that the machine imagined it all. The travellers are asked which story
        should be handed down.
      aftermath: >-
        <child> finds a clear bead in the dust, and warms it. "Do mind how you go," it says.
