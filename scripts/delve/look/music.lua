sound {
  name = "Dripping Dark",
  volume = 0.5,
  voices = {
    { notes = "C2 C2 Ab1 G1", step = 7, length = 10, attack = 2.5 },
    { wave = "triangle", notes = "G3 Eb3 F3 D3", step = 7, length = 8, attack = 3, volume = 0.3 },
    {
      notes = "G5 - - - - C6 - Eb6 - - - - - D6 - - G5 - - - - Bb5 - - C6 - - -",
      step = 1,
      length = 0.25,
      slide = 1.4,
      volume = 0.2,
    },
  },
}

sound {
  name = "The Bell",
  volume = 0.5,
  voices = {
    { notes = "C3 C3 Db3 B2", step = 4, length = 5 },
    { notes = "Eb4 Eb4 E4 D4", step = 4, length = 3, volume = 0.4 },
    { wave = "triangle", notes = ("C2 - C2 G1 "):rep(8), step = 0.5, length = 0.45, volume = 0.7 },
  },
}
