tables:
  career-events:
    - <pc> is offered a step up, on condition of never again vanishing without notice.
    - Something learnt on another world solves a problem at work. Now people want to know how <pc> thought of it.
    - <pc> is given an apprentice, who is keen, observant and keeping a list of the absences.
    - A rival takes the credit for <pc>'s work, and then comes begging for help to live up to it.
    - An old hand, on the last day in the job, tells <pc>, "I travelled too, once," and hands over a key.
    - <pc> is sent to deal with an awkward client, who turns out to be a stranded alien doing its best.
    - A quiet organisation has noticed what <pc> can do, and offers better pay for fewer questions.
    - <pc> finds a mistake that has been hurting people for years. It was made by a much-loved mentor.
  career-upkeep:
    - <pc> turns up, catches up, and is barely missed.
    - A colleague covers for <pc> again, and is paid in souvenirs.
    - <pc> does a month's work in one night, thanks to a little cheating with the calendar.
    - <pc> arrives in the middle of a small disaster, and deals with it without noticing that it was one.
    - A dull week of honest work turns out to be just what <pc> needed.
    - <pc> explains the latest absence with the plain truth, and gets a good laugh.
  career-warnings:
    - Someone else has been using <pc>'s place at work, only for now.
    - A message asks <pc> to come in for a little talk. It can wait, this time.
    - The work is piling up, and somebody has started to count it.
    - <pc>'s key no longer fits, and nobody thought to mention the new lock.
    - A newcomer at work asks politely whether <pc> is looking for someone.
    - The task that <pc> had always wanted has been given to somebody more reliable.
  career-crises:
    - <pc> has been replaced. The replacement is very good, and possibly not human.
    - A job that <pc> left half done has got someone hurt, and there is to be an inquiry.
    - The colleague who always covered for <pc> has been dismissed for it.
    - <pc> has one day to explain every absence, with witnesses.
    - The place where <pc> works is to close, after a vote that <pc> could have swung.
    - A souvenir that <pc> left at work has been found, switched on, and promised to a customer.
  relationships-events:
    - An old friend says, "You've changed, and I want to know where you go." Only the truth will do.
    - <pc> meets someone delightful, who seems to remember a first meeting that hasn't happened yet.
    - A friend asks <pc> to stand beside them on the biggest day of their life, and to swear to be on time.
    - Someone whom <pc> wronged long ago turns up, wanting nothing but to make it up.
    - A friend follows <pc> to <ship>, sees inside, and takes it far too calmly.
    - <pc> has one perfect, ordinary evening among friends, and for the first time thinks of staying.
    - A friend asks for one small trip, to say one thing to one person, years ago.
    - Two of <pc>'s friends have compared the excuses, and have arrived at a wonderfully wrong theory.
  relationships-upkeep:
    - <pc> makes it to one gathering, late, and smelling of somewhere else.
    - A well-chosen present from far away smooths things over.
    - <pc> listens to a friend's small troubles, and finds them a relief.
    - <pc> loses the usual game to the usual friend, and all is well.
    - A friend saves up a month of gossip, and <pc> gets it in one sitting.
    - <pc> remembers a birthday, on the second attempt at that day.
  relationships-warnings:
    - The invitations are getting fewer.
    - There is a new joke among <pc>'s friends, and nobody explains it.
    - A friend wanted to talk about something, and now says that it doesn't matter.
    - <pc> waves at a friend, who takes a moment to wave back.
    - A friend has moved house, and hasn't sent <pc> the address.
    - <pc>'s usual seat has become somebody else's usual seat.
  relationships-crises:
    - <pc>'s closest friend needed help, asked three times, and has stopped asking.
    - A friend went looking for <pc>, asked the wrong people, and has not come home.
    - Everything that <pc> ever lent or gave has been left outside the door, neatly packed.
    - Someone has been keeping <pc>'s appointments, wearing <pc>'s face, and is better liked.
    - A hurt friend has told <pc>'s secret to somebody who believed every word.
    - An old friend is leaving for good tomorrow, and has asked that <pc> not be told.
  family-events:
    - Clearing out a relative's things, <pc> finds a very old picture with <ship> in the background.
    - A baby is to be named after <pc>, who has already seen that name somewhere in the future.
    - The family's oldest quarrel comes to a head over a meal, and both sides ask <pc> to judge.
    - A young relative has worked it all out, and names the price of silence, which is one trip.
    - An elderly relative says, "You have been away much longer than a week," and asks to hear all of it.
    - The family home is to be given up. <pc> may keep one thing from it.
    - A relative nobody speaks of comes back, no older than on the day of leaving.
    - <pc> is handed an heirloom, and recognises it as part of something alien.
  family-upkeep:
    - <pc> comes to a family meal, and is told to eat more.
    - <pc> mends something at home that has been broken for years.
    - Word goes home regularly, though not always in the right order.
    - <pc> sits through the old family stories, and hears one that is new.
    - <pc> minds the youngest for an evening, and tells true tales at bedtime.
    - <pc> is sent off again with far too much food, and a warning about the cold.
  family-warnings:
    - A place was laid for <pc>, and cleared away again.
    - <pc> hears some family news from a stranger.
    - Someone at home is "only a bit tired", and says not to hurry back.
    - The youngest of the family is shy of <pc>, as if of a visitor.
    - <pc>'s belongings have been put into boxes, just to make room.
    - The family has settled something important, and forgot to ask <pc>.
  family-crises:
    - A relative has fallen badly ill, and <pc> is the last to know.
    - The family has given <pc> up for lost, and the memorial is tomorrow.
    - A charming lodger has moved into <pc>'s room, and asks a great many questions about <ship>.
    - The youngest of the family has run away, to be like <pc>.
    - The family has spent all that it had on searching for <pc>, and the debt is due.
    - Something that <pc> once defeated has found the family home, and has been asked in.
