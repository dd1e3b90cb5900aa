plots:
  - name: The last bit
    theme: ancient powers
    genres: [comedy, mystery]
    villain: [any, not peaceful, not giant, not parasite, not warrior, not lawkeeper, not time-traveller]
    methods: [not overt, not passing, not looping, not abducting, not confining]
    clashes: [spreading, hand to hand, calf, cub, pup, fugitive, stones]
    any-scheme: true
    weight: 2
    tags: [dementia, memory loss]
    setting: [writing]
    prefers: [not future]
    titles: [The Grand Waddle, On Your Knees, What No Keeper Will Say]
    opening: >-
      <elder> is keeper of the Waddle, a yearly dance done backwards in a hat with ears. Afterwards the keeper always
      went off alone to do the Last Bit. Everybody laughed. This year <scholar> sensibly got the custom abolished, and
      now there is trouble. The least of it is that <sign>. Everybody wants the custom back, but the keeper won't say
      how the Last Bit went until properly grovelled to, and the queue has been on its knees for days. <leader> shuffles
      up to you. "You look good at begging. Would you have a go?"
    cause: >-
      <villain are> <method>, in order <motive>. Nothing of the kind could happen here while Old Lump, a stone sentry
      under the town, was kept wound up.
    truth: >-
      The Last Bit was how he was wound, and only some spying children have seen it. <elder> would
      love to tell, but has forgotten it, along with much else lately, and is terrified that people will find out. Each
      new demand buys time. The latest seemed quite safe: <scholar> must grovel too, in the hat. But <scholar.he> is
      nearly ready to do it.
    twists:
      - text: >-
          <scholar> was brought up by the keeper, and saw the forgetting begin. The custom was abolished so that <elder>
          would never have to dry up in front of everybody. <scholar.he> has stalled for the same reason, but can't
          watch people suffer much longer.
        hint: Each day a plain supper comes for <elder>, cut up small. The dish belongs to <scholar>.
        staging: >-
          <scholar> whispers, "I only wanted them to stop laughing before you noticed," and calls the keeper by a
          nursery name. The crowd had taken the reform for ingratitude, and is ashamed. The next roll that involves
          either of them earns a reroll.
      - text: >-
          The laughter was part of the design. The founders knew that a solemn duty would be dropped in a generation,
          but that nobody would give up a chance to jeer at a neighbour.
        hint: In the oldest picture of the Waddle, the crowd is laughing and the keeper is winking.
        staging: >-
          The hat splits, and shows words stitched in the lining: "Make them laugh, and they will keep coming. Thank
          you. We know what it costs." <elder> has it read out twice, and stands up straight. The next roll that
          involves the keeper earns a reroll.
    deadline: >-
      <scholar> grovels <due>, and the keeper has nothing to say. The crowd takes it for spite, and turns on them both.
      Old Lump runs down for good, and leaves the town to <villain>.
    ways:
      - >-
        Piece the Last Bit together from the children's mockery, and let <elder> take the credit. Old Lump will then
        call <villain> and hold <them>, while you do as he advises: <weakness>.
      - >-
        Get everybody to do the Waddle, <scholar> included. Old Lump has just the strength to call <villain> into his
        chamber, and enough stamping will drop its stone door for good.
      - >-
        Help <elder> to tell the crowd, "I have forgotten." The founders planned for that day. At those words Old Lump
        leaves his post for ever, and carries <villain> far away.
    ties:
      goal: >-
        <elder> gave fifty years to one task, and can't now say what it was. <elder.he> asks <pc> about <goal>, and then
        asks who else knows it.
      bond: >-
        The price of an audience is that <pc> must apologise, on both knees, for once laughing at <friend>. Ask the
        player when that was. <elder> can always tell if it is made up.
      memory: >-
        <elder> asks for a story from <pc>'s past (<memory>), and an hour later tells it back as <elder.his> own. Does
        <pc> say anything?
      thread: >-
        Among the offerings heaped at the keeper's door is something to do with <thread>. <elder> has no idea who
        brought it, and makes up a lofty reason for not telling.
    adventure:
      aim: to finish the work, now that nothing keeps <them> out
      cast:
        elder: >-
          to get through one more day without being found out | Laughing stock in clover | Subterfuge (Bluffing),
          Convince (Command), Athletics | Pride, Tradition
        scholar: to be shown one good reason, and then to do the right thing
        leader: to get up off <leader.his> knees
        child: to make up for doing the best impression of the keeper
        performer: to stay the keeper's doorkeeper for as long as possible
        guard: to get the secret by quicker means
      extras:
        Old Lump: >-
          The founders' sentry, a squat stone figure with ears like the hat's, and a hollow belly with a lid. Has nearly
          run down. A scrap of the Last Bit gets a few slow words from him, but he leaves his post only when a keeper
          owns up. Nothing that <villain> can do has any effect on him. | Giant machine | Athletics (Carrying), Conflict
          (Restraint), Survival | Duty
      henchman:
        who: performer
        text: >-
          Manages the queue, sells places in it and hires out knee pads. Has guessed the keeper's secret, and thinks up
          the new demands. Cares nothing for <villain>, but gains by every day of delay.
      factions:
        The Kneelers: Always loved the Waddle, they now recall, and will do anything that the keeper says.
        The Upright: Stand by <scholar>, and say that one thing following another proves nothing. They dwindle daily.
      clock:
        - The trouble reaches the queue itself. <elder> demands that everyone who ever sniggered bring a cake.
        - The trouble reaches the last of the Upright. <scholar> is seen trying on the hat.
        - <elder> is found wandering at night, asking the way home. <performer> says that it was a test.
      prologue: >-
        Night. An old figure stands alone in a room full of presents. It takes three steps backwards, flaps its elbows,
        turns round, raises one hand, and stops. "And then," it says. It goes back to the wall and starts again. The
        floor is worn with trying.
      arrival:
        where: square
        text: >-
          The queue winds twice round, on its knees. The trouble began just after the Waddle was missed. Anyone can show
          how it went: backwards, stamping and flapping, from here to the way into <depths>, where the founders built a
          nook. There the crowd had a last jeer and went home, and the keeper went in alone. They have tried that much,
          a dozen of them, sheepishly. Nobody dares go in. Three people who went to look into the trouble were found in
          a cold trance, and are being moved up the queue on a barrow. Officials were sent for, heard about the hat, and
          went home. <leader> takes the travellers for <cover>, and gets them a place near the front.
      leads:
        - name: An Audience
          where: lodging
          pointer: <elder> receives grovellers <at lodging>, and <performer> gives them marks out of ten.
          text: >-
            The keeper sits among cushions, and recalls every insult of forty years ago. But <elder.he> asks the
            travellers' names three times, and the jars on the shelf have reminders tied to them. No grovelling is ever
            quite enough. Challenged in front of others, <elder.he> has the travellers thrown out. Asked kindly and
            alone, <elder.he> whispers, "It was there last year." Neither medicine nor mind reading will bring it back.
          clue: The keeper's feet remember what the head can't. Hummed to, they set off for a nook <at depths>.
          test: Awareness + Medicine
        - name: The Case Against
          where: hall
          pointer: <scholar> wrote a report on the Waddle, and sits <at hall> with nobody to read it to.
          text: >-
            It is a good report. The custom cost three days' work, broke an ankle most years, and made one old person a
            joke. The hat is here, as evidence. <scholar> found that it once took a hundred dancers, and copied out a
            rhyme from the lid of the keeper's basket: "All stamp together, and down comes the door. Say what no keeper
            will, Lump walks once more." <scholar.he> will grovel if it will help, and asks the travellers whether it
            will.
          clue: An old plan in the report marks "Door" and "Lump" in a nook <at depths>, where the keeper used to go.
          test: Ingenuity + Knowledge
        - name: Playing Keepers
          where: workshop
          pointer: The children have been forbidden a certain game, and still play it behind <workshop>.
          text: >-
            The game is a cruel and exact impression of <elder>. It goes on for a minute longer than the Waddle that the
            adults know, and ends in a mime: pull two ears, rub a belly, blow a raspberry. <child> crept after the
            keeper last year, and is now too ashamed and frightened to say so. Promised that nobody will be punished,
            <child.he> teaches it. It was plainly done to something, and makes no sense without seeing what.
          clue: <child> watched from a nook <at depths>, and can draw the way.
          test: Presence + Convince
      herring:
        clue: <scholar> has been buying rope and a large sack, and was heard to say, "It's the only way."
        truth: It is sackcloth, to grovel in. <scholar> has looked up the correct costume.
      shortcuts:
        - >-
          Telling everyone that the keeper has forgotten. <performer> calls it slander, and the Kneelers would rather
          believe that. Only the keeper's own words will convince them. But <guard> decides to find
          out by force, so play the scene with the chair next.
        - >-
          Having <scholar> grovel at once. It is fixed for the next noon. That night the keeper sends for the
          travellers, in terror, and admits everything. There is time for one lead and a look at the nook before the
          finale.
        - >-
          Having Old Lump call <villain> at once. He can do it only once, and advises waiting for the crowd, since the
          door needs a hundred dancers. If they insist, the weakness works. Then play the grovel without <villain>, for
          the keeper still has to face the crowd.
      trouble:
        name: Quicker Means
        where: height
        text: >-
          The trouble has reached the family of <guard>, who has had enough of kneeling. <guard.he> has carried the
          keeper up here, chair and all, and is tipping it over the drop. "Just tell us!" <elder> would plainly sooner
          fall than give the real reason, and says that the tone is still not humble enough. One leg of the chair begins
          to crack.
        rolls:
          - >-
            Talking <guard> into setting the chair down. On a failure the leg breaks, and the keeper is left hanging by
            a sleeve. | Presence + Convince
          - >-
            Catching the keeper, if it comes to that. On a failure both land on a ledge, and the traveller is hurt by
            being underneath. | Coordination + Athletics
      revelation:
        name: What It Was For
        where: depths
        text: >-
          In the nook, a stone door hangs in a slot above an inner chamber, which nothing could dig, force or trickle
          its way out of. Its catch is deep in the rock, and rattles at every footfall outside. Beside the door squats
          Old Lump, a statue with ears. Carvings show a crowd stamping the door down on a monster, and the statue
          carrying one off after a keeper tells a crowd, "I have forgotten." Either will shake the ground and ruin
          <well>. The statue's ears are worn smooth. At a pull he opens one eye. It is too late to keep <villain> out,
          he says, but he has been listening through the ground. He tells what <they are> doing, and why, and what
          should stop it: <weakness>. He has the strength to call <them> here once, and will save it for the grovel.
      cliffhanger: >-
        Outside, thirty Kneelers begin a practice Waddle. The door jerks down a foot, and then another, with the
        travellers on the wrong side of it. Old Lump has dozed off. His voice has been heard, and <villain have> slipped
        in to see whose it was.
      escape:
        name: Out of Step
        where: depths
        text: >-
          Thirty dancers can't shut the door for good, but they can bring it too low for a person to pass. It drops on
          every fourth beat, and creeps up again when they lose the rhythm. They can just hear a shout. <villain> won't
          stay to be shut in, and will go for anybody who is between <them> and the gap. When the practice stops, the
          door rises to where it was.
        rolls:
          - >-
            Bellowing the wrong count, and rolling under in the muddle. On a failure the last traveller is pinned by the
            ankle, face to face with <villain>, and is dragged out lame and a shoe short. | Presence + Athletics
      counterstrike:
        name: A New Last Bit
        where: lodging
        text: >-
          <performer> sees the business ending, and has invented a Last Bit for the keeper to announce. It needs a
          weekly fee, and four days in which nobody goes near <depths>, least of all strangers. <elder> has been told it
          so often as to half believe it, and asks the travellers, piteously, whether that is how it went.
        rolls:
          - >-
            Telling the truth in a way that <elder> can bear. On a failure the false Last Bit is announced, and twenty
            Kneelers bar the way in at the finale until they are talked round. | Presence + Intuition
      finale:
        name: The Grovel
        where: depths
        clues:
          - <scholar> will grovel at noon, at the way into <depths>, on the last day, or sooner if advised to.
          - <leader> has ordered everybody to <depths> for the great apology, so that the Last Bit can follow at once.
          - Old Lump will call <villain> to <depths> when he hears the crowd.
        text: >-
          A hundred people stand at the way in, twenty paces from the nook, where Old Lump's call is holding <villain>
          in the chamber. <scholar> crawls the last stretch in sackcloth and the hat, and makes a full and handsome
          apology. Nobody laughs. There is nothing left to ask for. Everyone turns to <elder>, who opens <elder.his>
          mouth, and looks at the travellers. <guard> picks up a stone.
        tactics: >-
          The call fades within minutes. Then <villain make> for the open air, and anyone in the way drops into a cold
          trance. <performer> cries that the apology was insincere, and must be done again next week.
        rolls:
          - >-
            Prompting <elder> through the Last Bit with <child>'s help. Old Lump, fully wound, holds <villain> while the
            others use the weakness. On a failure the keeper freezes, and a traveller must take the hat and try once
            more. | Presence + Subterfuge
          - >-
            Keeping a hundred people in step, backwards, until the door drops for good. The keeper can lead that much
            perfectly, and it passes for the secret. On a failure it sticks a foot short, and somebody must hold
            <villain> back for one more verse. | Coordination + Athletics
          - >-
            Giving <elder> the courage to say it, so that Old Lump gathers up <villain> and walks off for ever, and the
            crowd is ashamed. On a failure it comes out as a whisper, and must be said again after the first stone is
            thrown. | Presence + Convince
      workings: >-
        <villain are> here. A family of five is dancing the Waddle at <them>, backwards, and so can't see how close they
        are getting. A hush is falling, and the smallest has begun to stare. | The family won't stop, but somebody who
        joins in can lead the dance away. | Coordination + Intuition | The signs fade, and the sleepers wake. People get
        up off their knees, with a noise like kindling.
      means: >-
        The Kneelers will fetch anything or anybody within the hour, and play any part, if told that the keeper demands
        it. It must sound silly enough to be genuine. | Ingenuity + Convince
      resolution: >-
        If the door fell or Old Lump walked, <well> is ruined, and there is a month's digging ahead. Either way <elder>
        will need looking after, and <scholar> has already drawn up a rota. <leader> asks whether the Waddle should go
        on, and whether the reason should be given out. Would people keep it up if it were only sensible?
      aftermath: >-
        <child> goes by backwards in the hat, with the whole place stamping behind. <elder> watches from a chair, has no
        idea what it is, and laughs until the tears come.
