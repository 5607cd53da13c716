-- A namespace's life.

local HASHES = 9

-- Answers the identity, format and seal, and what the server says of itself if the user may ask.
register('describe', { 'no-writes', 'allow-stale' }, function()
  local meta = redis.call('HMGET', META, 'id', 'format', 'sealed')
  local info = redis.pcall('INFO', 'server', 'memory', 'persistence', 'replication')
  return { meta[1], meta[2], meta[3] == '1' and 1 or 0, type(info) == 'string' and info }
end)

-- Arguments: the identity for a new namespace.
--
-- Each key gets an empty field or member that stays for good. A node that is giving or taking a
-- slot serves a call only if it has all of the call's keys, so one that did not exist would stall
-- every call until the move was declared finished.
register('create', ALWAYS, function(args, keys)
  if redis.call('HEXISTS', META, 'id') == 1 then return end
  -- Data without its identity was damaged, and a new identity would write over its feed.
  if redis.call('EXISTS', unpack(keys)) > 0 then return damaged(META) end
  for i = 2, #keys do
    if i <= HASHES then
      redis.call('HSET', keys[i], '', '')
    else
      redis.call('ZADD', keys[i], '0', '')
    end
  end
  redis.call('HSET', META, 'id', args[1], 'format', FORMAT)
end)

-- Arguments: the identity, and 1 or 0.
register('seal', ALWAYS, function(args)
  local refused = refusal(args[1], unpack(redis.call('HMGET', META, 'id', 'format')))
  if refused then return refused end
  redis.call('HSET', META, 'sealed', args[2])
end)

-- Arguments: the identity. The server frees the memory in the background.
register('destroy', ALWAYS, function(args, keys)
  local meta = redis.call('HMGET', META, 'id', 'format')
  local refused = meta[1] and refusal(args[1], meta[1], meta[2])
  if refused then return refused end
  redis.call('UNLINK', unpack(keys))
end)

register_read('now', now)

-- Registers the step that upgrades a namespace from format `from`. It runs once, however many ask.
local function upgrade(from, step)
  register('upgrade_' .. from, ALWAYS, function()
    if whole(redis.call('HGET', META, 'format')) ~= from then return end
    step()
    redis.call('HSET', META, 'format', digits(from + 1))
  end)
end
