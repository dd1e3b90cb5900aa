- name: Where is the 6.12?
  secret: false
  status: open
  summary: Forty-one people went into a straight tunnel and have not yet come out.
  description: |
    Their luggage is coming back. That is either a very good sign or a very bad one.

    > [!secret|who-threw-the-points]
    > It is in [[The Siding]]. The harder question is how to get it out.
  involves:
    - Dot Garrity
    - Alfie Garrity
    - The Passengers

- name: Who rang the bell?
  secret: false
  status: open
  summary: Six beats on a dead wire got everyone out of the signal box with seconds to spare.
  involves:
    - Dot Garrity
    - Gannet Head Signal Box
  gm:
    notes: Dot does, in session 7. If her player doesn't think of it, have the Porter start to fade.

- name: The year's grace
  secret: the-town-is-saved
  status: open
  summary: The Silurians will keep the Sea Gate shut until December 1964. The ticking has to stop by then.
  involves:
    - Ishkar
    - Warden Ossuk
    - The Cold Shelf

- name: The baby on the bench
  status: open
  summary: Femi is looking for whoever left him at Leeds station, and has breakfast with her every day.
  description: |
    It has to come out before they board the train, or he will meet his mother without knowing it. Give the Porter's player one clear chance to confess. After that, Strag finds the basket.
  involves:
    - Femi Balogun
    - The Porter
    - Comfort Adeyemi

- name: Who sold the file?
  status: open
  summary: Mr Ramset knew things that were written down only in the Agency's own records.
  description: |
    It was Sable, who reckoned that a thief would remove the liability for nothing. Proof would give Quill a hold over them.
  involves:
    - Underwriter Sable
    - Perpetua Quill
    - Mr Ramset

- name: What did Dot sell?
  secret: dots-bid
  status: open
  summary: A memory went under the hammer at the end of the universe, and somebody must have it now.
  involves:
    - Dot Garrity
    - The Auctioneer

- name: The drowned town
  secret: the-town-is-saved
  status: closed
  summary: Marram Sands was lost with all hands. Then it wasn't.
  involves:
    - Marram Sands
    - Sergeant Hobb

- name: Why is Mam so cheerful?
  secret: ramset-unmasked
  status: closed
  summary: She was plastic. She is now back to normal, and says that the beds were damp.
  involves:
    - Ivy Garrity
    - Mr Ramset
