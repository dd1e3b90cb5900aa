name: Morax monarch
aliases:
  - Morax
summary: A royal war criminal, serving a long sentence as mud.
description: |
  The Morax were rendered down and locked under a Lancashire hill, with a tree for a padlock. It was a good prison, proof against everything except somebody who wanted a better view.

  Loose, they pour themselves into any body that is not being used, and some that are. They still expect to be curtsied to.
facts:
  Plural: Morax
tags:
  - ancient
  - parasite
  - invader
  - earthbound
  - underground
stats:
  system: vortex2e
  concept: Mud with a title
  focus: Spread
  attributes:
    awareness: 3
    coordination: 2
    ingenuity: 2
    presence: 3
    resolve: 4
    strength: 4
  skills:
    athletics: 2
    conflict: 3
    convince: 3
    craft: 2
    subterfuge: 3
  armour: immune
  distinctions:
    - name: Immune
      text: Nothing hurts it but the alien wood of its prison.
    - name: Possession
      text: Fills a body, living or dead, and wears it.
  tech_level: 3
  story_points: 5
motives:
  - to march a buried army back into the daylight
  - to pour an army of mud into living bodies
  - to take a living body for every soldier of a buried army
  - to wear living bodies again
  - to bring ten thousand soldiers of mud to life
methods:
  - rotting through the roots that lock an underground prison
  - seeping up through the floor of every home
  - seeping up under every home, and waiting there
  - seeping out by night to choose the best bodies in advance
  - surrounding a place with an army that can't yet fight
signs:
  - the soil has been bulging into the shapes of hands
  - wet mud keeps creeping towards the sleepers, and stopping where the firelight starts
  - mud oozes through the floors at night, and stops just short of the beds
  - the strongest people are waking with a muddy thumbprint on the forehead
  - lumpish figures stand all along the skyline, and there are more every morning
weaknesses:
  - drive them back with blazing torches
  - bake their muddy bodies hard with fierce heat
  - flatter them into showing how small they can get, and have a lid ready
