-- Taking. A hold is one field of HOLDS: its deadline, then for each line that it took from, the
-- line's name and the first and last position taken.

-- The position at the end of `text`, as numbers that compare as its bytes do.
local function order(text)
  return { struct.unpack('>I4I4I4I4I4I4I4', text, #text - POSITION + 1) }
end

local function before(a, b)
  for i = 1, 7 do
    if a[i] ~= b[i] then return a[i] < b[i] end
  end
  return false
end

-- The held ranges of each line. Expired and unreadable holds are removed on the way.
local function held_ranges(time)
  local held, holds = {}, redis.call('HGETALL', HOLDS)
  for i = 1, #holds, 2 do
    local hold = holds[i + 1]
    if #hold > 8 and struct.unpack('>d', hold) > time then
      local at = 9
      while at < #hold do
        local sound, line, first, last, following = pcall(struct.unpack, '>I2c0c28c28', hold, at)
        if not sound then break end
        held[line] = held[line] or {}
        table.insert(held[line], { first = first, last = last })
        at = following
      end
    elseif holds[i] ~= '' then
      write_holds('HDEL', holds[i])
    end
  end
  return held
end

-- The stretches of a line that nobody holds, as lexical bounds, in order.
local function gaps(line, ranges)
  for _, range in ipairs(ranges) do range.order = order(range.first) end
  table.sort(ranges, function(a, b) return before(a.order, b.order) end)
  local open = '(' .. line .. '\0'
  local found, from, reached = {}, open, nil
  for _, range in ipairs(ranges) do
    if not reached or before(reached, range.order) then
      found[#found + 1] = { from = from, to = open .. range.first }
    end
    local last = order(range.last)
    if not reached or before(reached, last) then from, reached = open .. range.last, last end
  end
  found[#found + 1] = { from = from, to = '(' .. line .. '\1' }
  return found
end

-- A function that gives the line's next `count` free members, or fewer at its end.
local function reader(line, ranges)
  local free, at, sound = gaps(line, ranges or {}), 1, in_line(line)
  return function(count)
    local found = {}
    while free[at] and #found < count do
      local gap, size = free[at], #found
      local page = members('ZRANGEBYLEX', LINES, gap.from, gap.to, count - size, sound)
      if size + #page < count then at = at + 1 else gap.from = '(' .. page[#page] end
      if size == 0 then
        found = page
      else
        for i = 1, #page do found[size + i] = page[i] end
      end
    end
    return found
  end
end

-- The first `limit` members of several readers, in position order.
local function merge(readers, limit)
  -- Cursors wait in falling order of their next position.
  local waiting, found = {}, {}
  local function advance(cursor)
    cursor.at = cursor.at + 1
    if not cursor.page[cursor.at] then
      cursor.page, cursor.at = cursor.read(math.min(cursor.size, limit - #found)), 1
      cursor.size = cursor.size * 2
      if not cursor.page[1] then return end
    end
    cursor.order = order(cursor.page[cursor.at])
    local low, high = 1, #waiting + 1
    while low < high do
      local middle = math.floor((low + high) / 2)
      if before(cursor.order, waiting[middle].order) then low = middle + 1 else high = middle end
    end
    table.insert(waiting, low, cursor)
  end
  for _, read in ipairs(readers) do
    advance { read = read, page = {}, at = 0, size = math.ceil(limit / #readers) }
  end
  while #found < limit and waiting[1] do
    local cursor = table.remove(waiting)
    found[#found + 1] = cursor.page[cursor.at]
    advance(cursor)
  end
  return found
end

-- The payloads of the first ids, through the one that brings the total to `room`. No payload is
-- larger than `largest`, which tells how many can be read at once without passing that.
local function payloads_within(ids, room, largest)
  local found, count = {}, 0
  repeat
    local step = math.min(#ids - count, math.max(1, math.floor(room / largest)))
    local page = values(PAYLOADS, ids, count, step)
    for i = 1, step do
      local payload = page[i]
      count = count + 1
      found[count] = payload
      if payload then room = room - #payload end
      if room <= 0 then break end
    end
  until room <= 0 or count == #ids
  return found
end

-- What a hold stores for these members, which are in position order.
local function spans(taken, one_line)
  local first, last = {}, {}
  for i = 1, #taken, one_line and math.max(1, #taken - 1) or 1 do
    local line = taken[i]:sub(1, -POSITION - 2)
    first[line], last[line] = first[line] or taken[i], taken[i]
  end
  local parts = {}
  for line, member in pairs(first) do
    parts[#parts + 1] =
      struct.pack('>I2', #line) .. line .. member:sub(-POSITION) .. last[line]:sub(-POSITION)
  end
  return table.concat(parts)
end

-- Arguments: the hold, its milliseconds, the limit, the most bytes, then the lines.
-- Answers the members, joined, and their executions and payloads.
register('take', ALWAYS, function(args)
  local meta = redis.call('HMGET', META, 'id', 'format', 'largest')
  local refused = meta[1] and refusal(meta[1], meta[1], meta[2])
  if refused then return refused end

  local time, limit = now(), tonumber(args[3])
  local held, readers = held_ranges(time), {}
  for i = 5, #args do readers[i - 4] = reader(args[i], held[args[i]]) end
  local taken = #readers == 1 and readers[1](limit) or merge(readers, limit)
  if #taken == 0 then return { '', {}, {} } end

  local ids, sub = {}, string.sub
  for i = 1, #taken do ids[i] = sub(taken[i], -16) end
  local payloads = payloads_within(ids, tonumber(args[4]), math.max(whole(meta[3]) or 1, 1))
  for i = #taken, #payloads + 1, -1 do taken[i] = nil end
  local executions = values(EXECUTIONS, ids, 0, #taken)

  local earlier = (redis.call('HGET', HOLDS, args[1]) or ''):sub(9)
  local deadline = struct.pack('>d', time + args[2])
  write_holds('HSET', args[1], deadline .. spans(taken, #readers == 1) .. earlier)
  return { table.concat(taken), executions, payloads }
end)
