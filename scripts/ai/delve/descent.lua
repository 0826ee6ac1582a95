ai.rooms {
  Hall = 1,
  Trial = 1,
  Peddler = 3,
  ["Side Passage"] = 2,
  ["Dry Ledge"] = function(health) return 10 * (1 - health) end,
  Crypt = function(health) return health > 0.85 and 3 or -3 end,
}
