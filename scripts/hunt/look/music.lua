sound {
  name = "Night Walk",
  volume = 0.5,
  voices = {
    { notes = "D2 Bb1 F2 C2 D2 Bb1 G1 A1", step = 4, length = 6, attack = 1.2 },
    { wave = "triangle", notes = "A3 F3 A3 G3 F3 F3 Bb3 E3", step = 4, length = 5.5, attack = 1.8, volume = 0.35 },
    {
      notes = "D5 - A4 - F5 - - E5 D5 - - - A4 - G4 - F4 - A4 - D5 - - C5 Bb4 - D5 - A4 - - -",
      step = 1,
      length = 2.6,
      volume = 0.3,
    },
  },
}

sound {
  name = "The Chase",
  volume = 0.5,
  voices = {
    { wave = "triangle", notes = ("D2 D2 - D2 F2 - D2 Eb2 "):rep(8), step = 0.25, length = 0.3, volume = 0.9 },
    { wave = "noise", notes = ("C3 - - C3 - - C4 - "):rep(8), step = 0.25, length = 0.14, slide = 0.5, volume = 0.3 },
    { wave = "triangle", notes = "D4 - Eb4 - A4 - G#4 F4", step = 2, length = 3.4, attack = 0.5, volume = 0.4 },
  },
}
