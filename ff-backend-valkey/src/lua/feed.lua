-- The feed: FEED maps positions to entries, and META holds its bounds.

local FEED_PAGE_BYTES = 4 * 1024 * 1024

-- The highest trimmed position and the newest one, or nil if META is damaged.
local function feed_bounds()
  local meta = redis.call('HMGET', META, 'trimmed', 'newest')
  local trimmed, newest = whole(meta[1] or '0'), whole(meta[2] or '0')
  if trimmed and newest then return trimmed, newest end
end

-- Arguments: a position and a limit. Answers the bounds, the first entry's position, and the
-- entries.
register_read('feed', function(args)
  local trimmed, newest = feed_bounds()
  if not trimmed then return damaged(META) end
  local after = math.max(tonumber(args[1]), trimmed)
  local entries, bytes = {}, 0
  for position = after + 1, math.min(newest, after + args[2]) do
    local entry = redis.call('HGET', FEED, digits(position)) or ''
    entries[position - after] = entry
    bytes = bytes + #entry
    if bytes >= FEED_PAGE_BYTES then break end
  end
  return { trimmed, newest, after + 1, entries }
end)

-- Arguments: the identity and a position. Trims one step, and answers the position to go on to, or
-- 0.
register('trim', ALWAYS, function(args)
  local refused = refusal(args[1], unpack(redis.call('HMGET', META, 'id', 'format')))
  if refused then return refused end
  local trimmed, newest = feed_bounds()
  if not trimmed then return damaged(META) end
  local through = math.min(tonumber(args[2]), newest)
  local count = math.min(through - trimmed, CHUNK)
  if count <= 0 then return 0 end
  local positions = {}
  for i = 1, count do positions[i] = digits(trimmed + i) end
  redis.call('HDEL', FEED, unpack(positions))
  redis.call('HSET', META, 'trimmed', positions[count])
  return trimmed + count < through and through or 0
end)
