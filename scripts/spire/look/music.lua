sound {
  name = "The Halls",
  volume = 0.5,
  voices = {
    { notes = "E2 C2 A1 B1", step = 6, length = 8, attack = 1 },
    {
      wave = "triangle",
      notes = ("E3 B3 G4 B3 "):rep(2)
        .. ("C3 G3 E4 G3 "):rep(2)
        .. ("A2 E3 C4 E3 "):rep(2)
        .. "B2 F#3 D#4 F#3 B2 F#3 A3 -",
      step = 0.75,
      length = 1.6,
      volume = 0.35,
    },
  },
}

sound {
  name = "The City",
  volume = 0.5,
  voices = {
    {
      wave = "triangle",
      notes = ("G2 D3 D3 "):rep(4) .. ("Eb2 Bb2 Bb2 "):rep(2) .. ("D2 A2 A2 "):rep(2),
      step = 0.7,
      volume = 0.6,
    },
    {
      notes = "D5 - Bb4 A4 G4 - Bb4 - D5 F#5 G5 - Eb5 - D5 C5 Bb4 - A4 - C5 F#4 - -",
      step = 0.7,
      length = 1.8,
      volume = 0.3,
    },
  },
}

sound {
  name = "The Heights",
  volume = 0.5,
  voices = {
    { notes = "F2 G2 E2 A2", step = 6, length = 9, attack = 2.5 },
    { notes = "C4 D4 B3 E4", step = 6, length = 9, attack = 3, volume = 0.4 },
    { notes = "B5 - E5 - A5 - - D6 - B5 - - G5 - E6 -", step = 1.5, length = 4, volume = 0.16 },
  },
}

sound {
  name = "The Gate",
  volume = 0.5,
  voices = {
    { wave = "saw", notes = ("E2 - E2 E2 - G2 "):rep(4) .. ("C2 - C2 C2 - F2 "):rep(4), step = 0.3, volume = 0.3 },
    { notes = ("E2 - - "):rep(16), step = 0.3, length = 0.3, slide = 0.4 },
    { wave = "triangle", notes = "E4 G4 B4 Bb4 C5 G4 F4 D#4", step = 1.8, length = 2.6, attack = 0.3, volume = 0.4 },
  },
}
