---@meta
-- How a game looks, sounds and words things. The rules never read any of it.

---Each is `"#rrggbb"`. The window expects light text on dark panels.
---@class Palette
---@field background? string The darkest colour.
---@field panel? string
---@field edge? string Borders, buttons, and the board unless `board` says otherwise.
---@field text? string
---@field muted? string Lesser text.
---@field light? string Icons and highlights.
---@field accent? string Headings, energy and the main button.
---@field ally? string
---@field enemy? string
---@field harm? string Damage and refusals.
---@field good? string Healing and improved numbers.
---@field block? string
---@field magic? string Debuffs.
---@field hint? string The agent's marks.
---@field [string] UnknownField

---Each is `"sans"`, `"serif"`, `"mono"` or a TTF or OTF file, by its path from the top of the pack.
---@class Fonts
---@field body? string
---@field bold? string Defaults to `body`.
---@field title? string
---@field flavor? string
---@field [string] UnknownField

---@class Backdrop
---@field sky? string|string[] A colour, or those of its top and its bottom.
---@field ground? string|string[]
---@field art? string A picture that fills the window.
---@field shapes? Shape[] Drawn last, across 160 units, with the horizon at y = 60.
---@field [string] UnknownField

---@class BoardStyle
---@field floor? string
---@field patches? string Mixed into some of the floor's cells.
---@field wall? string
---@field paving? "stone"|"planks"|"plain" A fight with no board has a terrace, unless this is `plain`.
---@field floor_art? string A picture for each cell, or for the whole terrace.
---@field wall_art? string
---@field [string] UnknownField

---Surroundings that hold where each of its first four fields does. Of several, the later one wins.
---@class ThemePlace
---@field campaign? string
---@field act? integer
---@field room? "monster"|"elite"|"boss"
---@field encounter? string
---@field backdrop? Backdrop
---@field board? BoardStyle
---@field music? string|false
---@field [string] UnknownField

---@class CardBack
---@field color? string
---@field icon? string
---@field art? string
---@field shapes? Shape[] In a box of 100 by 140.
---@field [string] UnknownField

---@class CardStyle
---@field paper? string What the rules are written on.
---@field ink? string Defaults to what reads well on the paper.
---@field trim? string The rim of a card whose rarity has no colour.
---@field corners? number Their radius, from 0 to 20. A card is 140 wide.
---@field frame? string A picture that is stretched over a hero's card, under its art and its words.
---@field monster_frame? string
---@field back? CardBack
---@field monster_back? CardBack
---@field [string] UnknownField

---@class Tip
---@field text string
---@field when? "fight"|"aiming"|"second_round"|"map"|"offer"|"shop" Defaults to `fight`.
---@field [string] UnknownField

---@alias Cue "click"|"refusal"|"draw"|"play"|"potion"|"reveal"|"shuffle"|"step"|"hit"|"blocked"|"block"|"heal"|"buff"|"debuff"|"spawn"|"death"|"round"|"victory"|"defeat"|"pick"|"buy"

---@class ThemeFields
---@field title? string That of the window.
---@field palette? Palette
---@field fonts? Fonts
---@field backdrop? Backdrop
---@field board? BoardStyle
---@field music? string|false A sound that loops. `false` is silence.
---@field places? ThemePlace[] At most 100.
---@field scenery? Shape[] The silhouette on a card or an event that has no art, in a box of 160 by 40.
---@field cards? CardStyle
---@field sounds? table<Cue, string|false> The sound for each of the engine's moments. `false` is silence.
---@field words? table<string, string> What to show in place of a word or a phrase. A phrase may have up to 4 `{blanks}`. At most 2,000.
---@field tips? Tip[] Each is shown until it is dismissed. At most 100.
---@field rules? { title: string, text: string }[] The pages of the rules. At most 100.
---@field [string] UnknownField

---Lays a theme over those before it. A table of fields is merged, but a list, a backdrop or a back replaces the old one.
---@param fields ThemeFields
function theme(fields) end

---A row of notes of one wave. Times are in seconds.
---@class Voice
---@field wave? "sine"|"triangle"|"square"|"saw"|"noise" Defaults to `sine`.
---@field pitch? number In hertz, for one note. Defaults to 440.
---@field notes? string Such as `"C4 F#3 - Bb2"`, where `-` is a rest.
---@field step? number From one note to the next. Defaults to `length`.
---@field length? number How long a note takes to die away. Defaults to `step`, or else 0.2.
---@field attack? number How long it takes to swell. Defaults to 0.005.
---@field slide? number What its pitch has been multiplied by at its end.
---@field delay? number Before the first note.
---@field volume? number From 0 to 4. Defaults to 1.
---@field [string] UnknownField

---@class SoundFields: Named, Voice
---@field text? string A note for designers.
---@field file? string An Ogg Vorbis or WAV file of up to 10 minutes, by its path from the top of the pack.
---@field voices? Voice[] Up to 8, which play together for up to 180 seconds.

---Defines a sound, for a theme or for `ctx:sound`: a file, the numbers of one voice, or several voices.
---@param fields SoundFields
function sound(fields) end
