-- The sounds that every game starts with. A theme's `sounds` names others in their place.

sound { name = "Tick", wave = "triangle", pitch = 900, slide = 0.7, length = 0.035, volume = 0.25 }
sound { name = "Buzz", wave = "square", notes = "D3 B2", step = 0.07, volume = 0.18 }
sound { name = "Flick", wave = "noise", pitch = 5200, slide = 1.6, length = 0.06, attack = 0.015, volume = 0.12 }
sound { name = "Swish", wave = "noise", pitch = 1500, slide = 3, length = 0.14, attack = 0.05, volume = 0.22 }
sound { name = "Riffle", wave = "noise", notes = "C8 A7 C8 B7 D8 A7 C8 D8", step = 0.045, length = 0.04, volume = 0.2 }
sound { name = "Footfall", wave = "noise", pitch = 320, slide = 0.6, length = 0.07, volume = 0.3 }
sound { name = "Gulp", wave = "sine", notes = "G3 C4 E4", step = 0.08, slide = 1.7, volume = 0.55 }
sound { name = "Chime", wave = "sine", notes = "E5 G5 B5", step = 0.07, length = 0.4, volume = 0.3 }
sound { name = "Rise", wave = "triangle", pitch = 330, slide = 2, length = 0.22, volume = 0.35 }
sound { name = "Sink", wave = "saw", pitch = 300, slide = 0.5, length = 0.26, volume = 0.18 }
sound { name = "Emerge", wave = "saw", pitch = 70, slide = 3, length = 0.35, attack = 0.2, volume = 0.25 }
sound { name = "Pluck", wave = "triangle", notes = "C5 G5", step = 0.06, length = 0.22, volume = 0.35 }
sound { name = "Coins", wave = "square", notes = "B5 E6 B5 G6", step = 0.055, length = 0.14, volume = 0.12 }

sound {
  name = "Thud",
  voices = {
    { wave = "sine", pitch = 170, slide = 0.3, length = 0.2 },
    { wave = "noise", pitch = 1800, slide = 0.3, length = 0.11, volume = 0.55 },
  },
}

sound {
  name = "Clang",
  volume = 0.4,
  voices = {
    { wave = "triangle", pitch = 740, length = 0.25 },
    { wave = "sine", pitch = 1930, length = 0.18, volume = 0.6 },
    { wave = "noise", pitch = 6000, length = 0.03 },
  },
}

sound {
  name = "Brace",
  volume = 0.45,
  voices = {
    { wave = "triangle", pitch = 220, slide = 1.3, length = 0.14 },
    { pitch = 880, delay = 0.04, volume = 0.3 },
  },
}

sound {
  name = "Collapse",
  volume = 0.5,
  voices = {
    { wave = "saw", pitch = 140, slide = 0.25, length = 0.55, volume = 0.6 },
    { wave = "noise", pitch = 700, slide = 0.2, length = 0.5 },
  },
}

sound {
  name = "Toll",
  volume = 0.35,
  voices = { { pitch = 196, length = 1.1 }, { pitch = 470, length = 0.7, volume = 0.4 } },
}

sound {
  name = "Fanfare",
  volume = 0.45,
  voices = {
    { wave = "triangle", notes = "G4 C5 E5 G5 - E5 G5", step = 0.11, length = 0.5 },
    { wave = "triangle", notes = "C3 G3 C4", step = 0.33, length = 0.8, volume = 0.7 },
  },
}

sound {
  name = "Dirge",
  volume = 0.45,
  voices = {
    { wave = "triangle", notes = "E4 Eb4 C4 A3", step = 0.3, length = 0.9 },
    { notes = "A2 - F2 A2", step = 0.3, length = 1.2 },
  },
}

theme {
  sounds = {
    click = "tick",
    refusal = "buzz",
    draw = "flick",
    play = "swish",
    reveal = "swish",
    shuffle = "riffle",
    potion = "gulp",
    step = "footfall",
    hit = "thud",
    blocked = "clang",
    block = "brace",
    heal = "chime",
    buff = "rise",
    debuff = "sink",
    spawn = "emerge",
    death = "collapse",
    round = "toll",
    victory = "fanfare",
    defeat = "dirge",
    pick = "pluck",
    buy = "coins",
  },
}
