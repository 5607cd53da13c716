-- Format 2 changes stored values, and the old ones are read as they lie.
--
-- On Redis 7.2.0 to 7.2.4, format 1 stopped for good at a feed position that it had written as 1e+8.
local newest = redis.call('HGET', META, 'newest')
if newest and newest:find('^%de%+%d+$') then
  local position, entry = digits(tonumber(newest)), redis.call('HGET', FEED, newest)
  if entry then
    redis.call('HSET', FEED, position, entry)
    redis.call('HDEL', FEED, newest)
  end
  redis.call('HSET', META, 'newest', position)
end
