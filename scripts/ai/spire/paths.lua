ai.rooms {
  Fight = function(health) return health > 0.5 and 4 or -4 end,
  Elite = function(health) return health > 0.8 and 3 or -25 * (1 - health) end,
  Rest = function(health) return 4 + 12 * (1 - health) end,
  Treasure = 10,
  Unknown = 3,
  Shop = 2,
}
