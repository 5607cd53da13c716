-- Taking. A hold is one field of HOLDS: its deadline, then for each line that it took from, the
-- line's name and the first and last position taken.

local function precedes(a, b)
  return before(a, 0, b, 0, POSITION)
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

-- The stretches of a line that nobody holds, in order, each as the positions that it lies between.
local function gaps(ranges)
  table.sort(ranges, function(a, b) return precedes(a.first, b.first) end)
  local found, after = {}, nil
  for _, range in ipairs(ranges) do
    if not after or precedes(after, range.first) then
      found[#found + 1] = { after = after, stop = range.first }
    end
    if not after or precedes(after, range.last) then after = range.last end
  end
  found[#found + 1] = { after = after }
  return found
end

-- A function that gives the line's next `count` free positions, joined, or fewer at its end.
local function reader(name, ranges)
  local line, free, at = new_line(LINES, name, POSITION), gaps(ranges or {}), 1
  return function(count)
    local found = ''
    while free[at] and count > 0 do
      local gap = free[at]
      local more = rising(line, gap.after, gap.stop, count)
      found, count = found .. more, count - #more / POSITION
      if count > 0 then at = at + 1 else gap.after = more:sub(-POSITION) end
    end
    return found
  end
end

-- The first `limit` positions of several readers, joined, and the number of each one's reader.
local function merge(readers, limit)
  -- Cursors wait in falling order of their next position.
  local waiting, found, sources = {}, {}, {}
  local function wait(cursor)
    if cursor.at == #cursor.items then
      cursor.items, cursor.at = readers[cursor.source](math.min(cursor.size, limit - #found)), 0
      cursor.size = cursor.size * 2
      if cursor.items == '' then return end
    end
    local low, high = 1, #waiting + 1
    while low < high do
      local middle = math.floor((low + high) / 2)
      local other = waiting[middle]
      if before(cursor.items, cursor.at, other.items, other.at, POSITION) then
        low = middle + 1
      else
        high = middle
      end
    end
    table.insert(waiting, low, cursor)
  end
  for source = 1, #readers do
    wait { source = source, items = '', at = 0, size = math.ceil(limit / #readers) }
  end
  while #found < limit and waiting[1] do
    local cursor, count = table.remove(waiting), #found + 1
    found[count], sources[count] =
      cursor.items:sub(cursor.at + 1, cursor.at + POSITION), cursor.source
    cursor.at = cursor.at + POSITION
    wait(cursor)
  end
  return table.concat(found), sources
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

-- What a hold stores for the first `count` positions. No `sources` means that there is one line.
local function spans(names, positions, sources, count)
  local first, last = { not sources and 1 or nil }, { count }
  for i = 1, sources and count or 0 do
    local source = sources[i]
    first[source], last[source] = first[source] or i, i
  end
  local function position(i) return positions:sub((i - 1) * POSITION + 1, i * POSITION) end
  local parts = {}
  for source, i in pairs(first) do
    local name = names[source]
    parts[#parts + 1] = struct.pack('>I2', #name) .. name .. position(i) .. position(last[source])
  end
  return table.concat(parts)
end

-- Arguments: the hold, its milliseconds, the limit, the most bytes, then the lines. Answers the
-- positions, joined, the number of each one's line if there are several, executions and payloads.
register('take', ALWAYS, function(args)
  local meta = redis.call('HMGET', META, 'id', 'format', 'largest')
  local refused = meta[1] and refusal(meta[1], meta[1], meta[2])
  if refused then return refused end

  local time, limit = now(), tonumber(args[3])
  local held, names, readers = held_ranges(time), {}, {}
  for i = 5, #args do names[i - 4], readers[i - 4] = args[i], reader(args[i], held[args[i]]) end
  local positions, sources
  if #readers == 1 then
    positions = readers[1](limit)
  else
    positions, sources = merge(readers, limit)
  end
  if positions == '' then return { '', {}, {}, {} } end

  local ids, sub = {}, string.sub
  for i = 1, #positions / POSITION do
    ids[i] = sub(positions, i * POSITION - ID + 1, i * POSITION)
  end
  local payloads = payloads_within(ids, tonumber(args[4]), math.max(whole(meta[3]) or 1, 1))
  local executions = values(EXECUTIONS, ids, 0, #payloads)

  local earlier = (redis.call('HGET', HOLDS, args[1]) or ''):sub(9)
  local deadline = struct.pack('>d', time + args[2])
  write_holds('HSET', args[1], deadline .. spans(names, positions, sources, #payloads) .. earlier)
  return { positions, sources or {}, executions, payloads }
end)
