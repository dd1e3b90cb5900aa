# How a story touches the party, when its plot has no tie of its own to offer.
# A row tagged "scheming" is not used for a beast or a peaceful creature.
tables:
  goal-ties:
    - tags: scheming
      text: <villain offer> to put everything that <they have> behind <goal>, if <pc> will only look the other way. The offer is sincere.
    - <scholar> once wanted something very like <goal>, gave it up, and asks <pc> whether that was wise.
  bond-ties:
    - <worker> has the very laugh of <friend>, and is the next to be in danger. <pc> finds out first.
    - tags: scheming
      text: <villain have> learnt how to reach <friend>, and <~make> sure that <pc> knows it.
  thread-ties:
    - tags: scheming
      text: <villain have> been gathering news of the travellers, and will answer one question about <thread> in return for being let go.
    - <scholar> is a good listener. Anyone who talks through <thread> gets one shrewd question back, which you may use to nudge the players.
  loop-ties:
    - A traveller finds a note in a pocket, in their own hand. It says that they have yet to bring about <thread>, and adds one useful fact about today. It is a free clue, but they must remember to write it.
    - The travellers have yet to bring about <thread>, so history needs them alive. Once in this story it cheats to save one of them, and they hear it creak.
    - The travellers have yet to bring about <thread>, and history is fraying. After their first failed roll, they all remember it having gone the other way, and may choose which was real.
    - As they leave, <ship> tries to pull towards <thread>, which the travellers have yet to bring about. Ask the players whether they let it.
    - The travellers have yet to bring about <thread>. Whenever they speak of giving up here, the oldest of them turns faintly transparent.
  memory-ties:
    - <guard> is about to make a terrible mistake, and must be kept talking. All that <pc> can think of is a piece of the past (<memory>). Let the player tell it.
    - At the worst moment <child> freezes, and begs <pc> to talk about something else, anything. One story (<memory>) gets <child.him> moving.
    - <leader> trusts none of the travellers until <pc> lets slip a piece of the past (<memory>). After that <leader.he> will deal with nobody else.
    - <healer> is worn out and ready to give up, but stays at work for as long as <pc> will keep <healer.him> company with a story (<memory>).
    - To test the strangers, <scholar> asks each for one true story. <pc>'s (<memory>) is the one that earns a look at <records>.
    - <worker> is hurt and trapped, and must be kept awake until help comes. <pc> is nearest, and has a story to tell (<memory>).
  history-ties:
    - <pc> has met <villain> before, and is the first to guess who is behind this. Tell that player alone, and let them choose when to say so.
    - tags: scheming
      text: When they come face to face, <villain remember> <pc>, and can't resist going over old times. That distraction earns the others a reroll.
    - tags: scheming
      text: <pc> knows how <villain think>. Once in this story, the player may ask you what <they> will do next, and get a true answer.
    - Once <villain are> known to be behind it, <locals> ask <pc> what happened last time. Let the player choose how much to tell.
  # How to play the spotlight in an adventure, for each kind of tie.
  spotlight-scenes:
    - tags: goal
      text: Ask the player why the goal matters to the character. Then play this out, and let the answer stand. A local who sees how much it matters is won over, and that help earns one reroll in the finale.
    - tags: bond
      text: Give the player time, and let whatever is said about the past become true. Later, one of <locals> asks why it mattered so much. An honest answer wins a friend, whose help earns a reroll in the finale.
    - tags: memory
      text: Cut to a flashback of two minutes, with the other players in the small parts. Ask what went wrong that never gets into the story. Whatever was learnt from it earns one reroll in the finale.
    - tags: history
      text: When the whole party knows that <villain are> behind it, cut to a flashback of two minutes. Ask the player what happened last time, and what it cost. Knowing the enemy earns one reroll in the finale.
