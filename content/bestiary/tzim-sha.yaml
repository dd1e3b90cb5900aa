name: Tzim-Sha
kind: character
role: villain
pronouns: he/him
species: Stenza
aliases:
  - Tim Shaw
summary: A Stenza prince who wears the teeth of his victims, steals rides through time, and cheats.
description: |
  To lead the Stenza one must hunt a chosen stranger, alone and unarmed. Tzim-Sha brought weapons, a tracking device and a short-range teleport, and still lost.

  His skin is cold enough to kill, and he sets a tooth from each victim in his face. Given a few thousand years and some trusting people, he will set up as a god. He hates having his name got wrong.
tags:
  - warrior
  - predator
  - schemer
stats:
  system: vortex2e
  concept: Trophy hunter
  focus: Lead
  attributes:
    awareness: 3
    coordination: 4
    ingenuity: 3
    presence: 4
    resolve: 4
    strength: 5
  skills:
    athletics: 3
    conflict: 5
    convince: 2
    medicine: 2
    science: 2
    technology: 4
    transport: 2
  armour: 5
  weapons:
    - name: Rifle
      damage: 4/L/L
  distinctions:
    - name: Short teleport
      text: Leaves when he is losing.
  tech_level: 6
  story_points: 8
motives:
  - to bring home a record number of trophies without one fair fight
  - to set a hunting record that no Stenza can beat
  - to go home with forty trophies and no bruises
  - to be worshipped, with an offering of one tooth from every mouth
  - to go home with a champion's tooth and claim a throne
  - to pass off a whole community as the prize of a fair hunt
  - to be hailed as the slayer of a champion who has never been beaten
  - to be made leader of the Stenza without facing the trials
  - to go home wearing a greater trophy than any rival has won
methods:
  - ambushing people who won't run away, and freezing them alive
  - taming the quarry in advance, until it forgets to run
  - marking sleepers for a hidden trap to collect
  - posing as the lord of the night sky
  - tormenting a neighbourhood until it produces a hero
  - aiming a forbidden weapon that freezes everything for a mile
  - steering a great warrior towards a death that needs no fighting
  - goading the feeblest opponent that he could find, for a wager
  - shrinking a whole place to fit in a locket
signs:
  - patches of frost appear overnight, each with one huge bootprint in the middle
  - a cold blue stranger has been round to count everybody's teeth
  - people wake with frost on the blankets and one loose tooth
  - a cooking fire has been frozen solid, flames and all
  - one door is frozen shut every night, with a tooth scratched on it
  - round patches of frost keep appearing, and make people's teeth ache
  - paths keep freezing overnight into slides, which all end at the same spot
  - some of the wreckage is burnt with frost, and a tooth was found lying in it
  - beetles keep being found frozen solid, each with one jaw missing
weaknesses:
  - denounce him as a cheat to his own people, who will drag him home
  - hold to ransom the recall device on his chest, which is his only way home
  - turn one of his own weapons on him
