-- Lines: ordered sets of items of one width, kept in pages, so that a run of neighbours costs one
-- member of a sorted set. A page is the line's name, a zero byte, the page's last item, and then
-- its other items, rising. Pages never overlap, so the first one at or above an item is where it
-- belongs.
--
-- Items travel joined in one string, rising, and are found by the count of bytes before them.

local PAGE = 32
-- Where items land one by one, each rewrites a page, so pages are kept small there.
local SMALL_PAGE = 8
local POSITION, ID = 28, 16

local function new_line(key, name, width)
  return { key = key, name = name, width = width, prefix = name .. '\0', top = '(' .. name .. '\1' }
end

-- Whether the item at `i` in `a` is below the one at `j` in `b`. Their last 16 bytes are an id.
local function before(a, i, b, j, width)
  local read = struct.unpack
  if width == POSITION then
    local a1, a2, a3 = read('>I4I4I4', a, i + 1)
    local b1, b2, b3 = read('>I4I4I4', b, j + 1)
    if a1 ~= b1 then return a1 < b1 end
    if a2 ~= b2 then return a2 < b2 end
    if a3 ~= b3 then return a3 < b3 end
  end
  local a1, a2, a3, a4 = read('>I4I4I4I4', a, i + width - ID + 1)
  local b1, b2, b3, b4 = read('>I4I4I4I4', b, j + width - ID + 1)
  if a1 ~= b1 then return a1 < b1 end
  if a2 ~= b2 then return a2 < b2 end
  if a3 ~= b3 then return a3 < b3 end
  return a4 < b4
end

local function within(items, at, width, bound, inclusive)
  if inclusive then return not before(bound, 0, items, at, width) end
  return before(items, at, bound, 0, width)
end

-- Where the items from `at` on stop being below `bound`, or, if `inclusive`, at or below it.
local function reach(items, at, width, bound, inclusive)
  if at == #items or not within(items, at, width, bound, inclusive) then return at end
  if at + width == #items or within(items, #items - width, width, bound, inclusive) then
    return #items
  end
  local low, high = at / width + 1, #items / width - 1
  while low < high do
    local middle = math.floor((low + high) / 2)
    if within(items, middle * width, width, bound, inclusive) then
      low = middle + 1
    else
      high = middle
    end
  end
  return low * width
end

-- A member of the wrong length is damage, and is passed over.
local function is_page(line, member)
  return #member > #line.prefix and (#member - #line.prefix) % line.width == 0
end

-- Up to `limit` pages between two lexical bounds. `command` is ZRANGEBYLEX or ZREVRANGEBYLEX.
local function pages(line, command, from, to, limit)
  local found = {}
  while #found < limit do
    local wanted = limit - #found
    local members = redis.call(command, line.key, from, to, 'LIMIT', '0', digits(wanted))
    for _, member in ipairs(members) do
      if is_page(line, member) then found[#found + 1] = member end
    end
    if #members < wanted then break end
    from = '(' .. members[#members]
  end
  return found
end

-- The same for one page, without the garbage.
local function first_page(line, command, from, to)
  local member = redis.call(command, line.key, from, to, 'LIMIT', '0', '1')[1]
  if not member or is_page(line, member) then return member end
  return pages(line, command, from, to, 1)[1]
end

local function page_of(line, item)
  return first_page(line, 'ZRANGEBYLEX', '[' .. line.prefix .. item, line.top)
end

local function items_of(line, page)
  local rest = #line.prefix + line.width
  return page:sub(rest + 1) .. page:sub(#line.prefix + 1, rest)
end

-- Calls `use` with the items of each page in turn, until it answers that it wants no more bytes.
local function each_page(line, command, from, to, wanted, use)
  local limit = math.min(math.ceil(wanted / line.width / PAGE), 256)
  while wanted > 0 do
    local found = pages(line, command, from, to, limit)
    for _, page in ipairs(found) do
      wanted = use(items_of(line, page))
      if wanted <= 0 then return end
    end
    if #found < limit then return end
    from = '(' .. found[#found]
  end
end

-- The first `limit` items above `after` and below `stop`. Either may be nil.
local function rising(line, after, stop, limit)
  local parts, width, wanted = {}, line.width, limit * line.width
  local from = '[' .. line.prefix .. (after or '')
  each_page(line, 'ZRANGEBYLEX', from, line.top, wanted, function(items)
    local first = after and not parts[1] and reach(items, 0, width, after, true) or 0
    local last = stop and reach(items, first, width, stop) or #items
    last = math.min(last, first + wanted)
    parts[#parts + 1] = items:sub(first + 1, last)
    wanted = last < #items and 0 or wanted - (last - first)
    return wanted
  end)
  return table.concat(parts)
end

-- The last `limit` items below `stop`, which may be nil. They too are joined rising.
local function falling(line, stop, limit)
  local parts, wanted = {}, limit * line.width
  local function use(items)
    local part = items:sub(math.max(#items - wanted, 0) + 1)
    parts[#parts + 1] = part
    wanted = wanted - #part
    return wanted
  end
  local split = stop and page_of(line, stop)
  if split then
    local items = items_of(line, split)
    use(items:sub(1, reach(items, 0, line.width, stop)))
  end
  local from = stop and '(' .. line.prefix .. stop or line.top
  each_page(line, 'ZREVRANGEBYLEX', from, '(' .. line.prefix, wanted, use)
  for i = 1, #parts / 2 do parts[i], parts[#parts + 1 - i] = parts[#parts + 1 - i], parts[i] end
  return table.concat(parts)
end

local function without(items, gone, width)
  local parts, kept = {}, 0
  local function cut(run)
    local at = items:find(run, kept + 1, true)
    while at and (at - 1) % width ~= 0 do at = items:find(run, at + 1, true) end
    if at then parts[#parts + 1], kept = items:sub(kept + 1, at - 1), at - 1 + #run end
    return at
  end
  if not cut(gone) then
    for at = 1, #gone, width do cut(gone:sub(at, at + width - 1)) end
  end
  parts[#parts + 1] = items:sub(kept + 1)
  return table.concat(parts)
end

local function union(a, b, width)
  local parts, i, j = {}, 0, 0
  while i < #a and j < #b do
    local head = b:sub(j + 1, j + width)
    local stop = reach(a, i, width, head)
    parts[#parts + 1] = a:sub(i + 1, stop)
    if a:sub(stop + 1, stop + width) == head then stop = stop + width end
    -- The head is next whatever else a damaged page holds, so every turn makes progress.
    parts[#parts + 1] = head
    a, i, b, j = b, j + width, a, stop
  end
  parts[#parts + 1] = i < #a and a:sub(i + 1) or b:sub(j + 1)
  return table.concat(parts)
end

-- Works out, without writing, how a line loses the items `gone` and then gains the items `new`.
-- Adds the pages to remove to `dropped`, and the arguments of ZADD to `added`. Answers the growth.
local function edit(line, gone, new, dropped, added)
  local width, g, n, growth, previous = line.width, 0, 0, 0, nil
  local function replace(page, old, items, size)
    if items == old then return end
    dropped[#dropped + 1] = page
    growth = growth + (#items - #old) / width
    local count = #items / width
    local parts = math.ceil(count / size)
    for part = 1, parts do
      local first = math.floor(count * (part - 1) / parts) * width
      local last = math.floor(count * part / parts) * width
      added[#added + 1] = '0'
      added[#added + 1] =
        line.prefix .. items:sub(last - width + 1, last) .. items:sub(first + 1, last - width)
    end
  end

  -- Most items join a line at its end, where no page needs to be searched for.
  local tail = new ~= '' and first_page(line, 'ZREVRANGEBYLEX', line.top, '(' .. line.prefix)
  local function past_tail() return not tail or before(tail, #line.prefix, new, n, width) end

  while g < #gone or n < #new and not past_tail() do
    local leaving = n == #new or g < #gone and before(gone, g, new, n, width)
    local page = page_of(line, leaving and gone:sub(g + 1, g + width) or new:sub(n + 1, n + width))
    if not page or page == previous then break end
    local old = items_of(line, page)
    local last, items = old:sub(-width), ''
    if gone:sub(g + 1, g + #old) == old then
      g = g + #old
    else
      local stop = reach(gone, g, width, last, true)
      items, g = stop > g and without(old, gone:sub(g + 1, stop), width) or old, stop
    end
    local stop = n < #new and reach(new, n, width, last, true) or n
    local size = stop - n == width and SMALL_PAGE or PAGE
    replace(page, old, stop > n and union(items, new:sub(n + 1, stop), width) or items, size)
    previous, n = page, stop
  end

  if n < #new then
    local has_room = tail and tail ~= previous and #tail - #line.prefix < PAGE * width
    local page = has_room and tail or nil
    local old = page and items_of(line, page) or ''
    replace(page, old, old .. new:sub(n + 1), PAGE)
  end
  return growth
end
