name: Cyberman
aliases:
  - Cybermen
summary: It used to be somebody. It would like to help.
description: |
  It began with a hip, on a cold world where people were dying, and each step after that was sensible too. The last thing they replaced was the part that minded.

  A Cyberman doesn't hate you. It has noticed that you are frightened and will one day die, and it has a cure for both. Never tell one where the hospital is.
tags:
  - invader
  - hive
  - robot
  - scientist
home: Mondas
stats:
  system: vortex2e
  concept: The cure for being human
  focus: Conversion
  attributes:
    awareness: 2
    coordination: 2
    ingenuity: 2
    presence: 3
    resolve: 3
    strength: 7
  skills:
    conflict: 3
    convince: 2
    medicine: 1
    science: 1
    technology: 4
  armour: 10
  weapons:
    - name: Beam
      damage: 4/L/L
    - name: Grip
      damage: 4/9/13
  distinctions:
    - name: Steel body
      text: Tireless, but helpless against strong magnetism.
    - name: Gold
      text: It chokes the kind that came from Mondas.
  tech_level: 6
  story_points: 3
motives:
  - to turn everyone here into one of themselves in a single night
  - to rebuild an army after a crash
  - to convert a whole population without one escape
  - to replace a crew that was lost in a crash
  - to convert everyone within a week's march
  - to upgrade the largest living thing on record
  - to have a whole community volunteer to be rid of its feelings
  - to perfect a community before converting it
  - to convert a whole people without losing one in battle
  - to have people ask to be converted, one weakness at a time
  - to raise an army that is in no position to refuse
  - to thaw out a frozen army
  - to convert a whole community with only one working booth
  - to abolish all feeling everywhere at a stroke
  - to be handed the old and the sick by their own families
methods:
  - building a row of conversion booths in secret
  - converting people who have given up on life
  - stopping up every hiding place before the attack
  - collecting sleepers and chilling them until there are enough to convert
  - thawing a frozen army, ready for waking
  - injecting the land itself with a creeping silver cure
  - proving that love and trust lead only to pain
  - testing every decision both ways and deleting the worse result
  - removing painful memories as a first instalment
  - offering to take away sleep, as the first of many improvements
  - staging a disaster, so as to convert the dead
  - burning a dimension made of light as fuel
  - keeping people fresh and motionless until their turn comes
  - using one grieving person as the trigger of a reality weapon
  - removing consciences as the first stage of conversion
signs:
  - heavy footsteps are heard at night, all perfectly in time
  - somebody with very cold hands measures everyone in the night
  - every cupboard and bolt-hole is being filled, overnight, with smooth silver metal
  - each emptied room is bitterly cold, and has been left perfectly tidy
  - the floors are wet with icy water that tastes of oil
  - roots come out of the ground silver, and bent at right angles
  - silver booths keep appearing, each with a notice that says it need not hurt
  - small silver things have been stamping a cross on everything, including people
  - everyone has a tiny silver stud behind one ear
  - everyone has begun to walk in step, and jokes have to be explained
  - silver caskets stand in a row, one for each inhabitant, in all sizes
  - a slow knocking comes from under the floor, and more fists join in each night
  - motionless people are found moved into one long queue, with the strongest at the front
  - small silver things creep up to anyone who cries, and collect the tears
  - the old and the sick have each been given a small silver tag
weaknesses:
  - give them back their feelings, by breaking the device that suppresses all emotion
  - choke them with gold dust
  - pin them down with a powerful magnet
