-- Act 1 favours cards that help at once over those that need a deck built around them.

-- stylua: ignore
ai.priorities {
  "bash", "immolate", "carnage", "bludgeon", "offering", "shrug_it_off", "pommel_strike", "iron_wave", "uppercut", "anger",
  "battle_trance", "headbutt", "perfected_strike", "inflame", "impervious", "fiend_fire", "whirlwind", "shockwave",
  "flame_barrier", "hemokinesis", "disarm", "metallicize", "twin_strike", "clothesline", "cleave", "ghostly_armor",
  "reaper", "feed", "pummel", "spot_weakness", "power_through", "thunderclap", "blood_for_blood", "rampage", "armaments",
  "heavy_blade", "sever_soul", "double_tap", "sword_boomerang", "dropkick", "true_grit", "wild_strike", "infernal_blade",
  "reckless_charge", "juggernaut", "rage", "searing_blow", "second_wind", "body_slam", "intimidate", "seeing_red",
  "burning_pact", "evolve", "brutality", "demon_form", "combust", "flex", "fire_breathing", "clash", "sentinel",
  "feel_no_pain", "corruption", "limit_break", "exhume", "bloodletting", "warcry", "dual_wield", "berserk", "barricade",
  "dark_embrace", "entrench", "rupture", "havoc", "defend", "strike",
}

ai.max_copies {
  strike = 4,
  defend = 4,
  bash = 1,
  cleave = 1,
  perfected_strike = 1,
  iron_wave = 2,
  shrug_it_off = 2,
  battle_trance = 1,
}
