//! Submitting, extending and reading flows.

use super::kit::*;

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        flow_and_saga_are_awaited_until_they_end,
        flow_runs_its_members_in_the_order_of_their_dependencies,
        members_get_the_flows_tags_and_defaults_unless_they_have_their_own,
        flow_key_returns_the_first_flow,
        unsound_flow_is_refused_with_the_names_and_nothing_is_written,
        flow_is_read_in_pages_in_the_order_of_declaration,
        flows_are_listed_newest_first_and_their_members_by_flow,
        member_pages_through_its_parents_in_declared_order,
        running_flow_gains_members_whose_parents_are_old_or_new,
        added_member_gets_the_defaults_and_sees_a_parent_that_has_already_failed,
        unsound_extension_adds_nothing,
        member_added_while_its_parent_ends_is_never_left_waiting,
        large_flow_is_submitted_run_and_pruned_in_bounded_commits,
        parent_releases_many_dependants_in_bounded_commits,
        skip_cascades_down_a_deep_chain,
        large_flow_is_whole_or_absent_to_a_reader_during_its_submit,
    ]
}

fn diamond() -> FlowArgs {
    flow([member("d", &["c", "b"]), member("a", &[]), member("b", &["a"]), member("c", &["a"])])
}

async fn flow_runs_its_members_in_the_order_of_their_dependencies(w: &World) {
    let flow = w.submit_flow(diamond()).await;
    assert_eq!((flow.created, flow.state, flow.members.len()), (true, FlowState::Running, 4));
    assert_eq!(w.picture(flow.id).await, "running: d=blocked a=ready b=blocked c=blocked");
    assert_eq!(w.claimed_from("b").await, NOTHING);
    w.succeed_in("a").await;
    w.second().await.succeed_in("b").await;
    assert_eq!(w.picture(flow.id).await, "running: d=blocked a=completed b=completed c=ready");
    w.succeed_in("c").await;
    let last = w.take_from("d").await;
    assert_eq!((last.id, last.flow), (flow.members["d"], Some(flow.id)));
    let view = w.get_flow(flow.id).await;
    assert_eq!(
        (view.state, view.total, view.ended, view.ended_at),
        (FlowState::Running, 4, 3, None)
    );

    w.advance(secs(1));
    w.complete(&last).await;
    let view = w.get_flow(flow.id).await;
    assert_eq!((view.state, view.ended), (FlowState::Completed, 4));
    assert_eq!((view.created_at, view.ended_at), (START, Some(START + secs(1))));
    assert_eq!(w.story(last.id).await, "enqueued unblocked claimed completed");
    let events = w.feed_of(EventType::Flow).await;
    assert_eq!(words(events.iter().map(|event| event.action)), "submitted completed");
    assert!(events.iter().all(|event| event.flow == Some(flow.id)));
}

async fn members_get_the_flows_tags_and_defaults_unless_they_have_their_own(w: &World) {
    let own = Member::new("own", "job").options(job().priority(1).tag("team", "b"));
    let args = flow([Member::new("plain", "job").payload("input"), own]);
    let defaults = job().lane("l").priority(5).max_attempts(2);
    let flow = w.submit_flow(args.tags([("order", "7")]).defaults(defaults)).await;
    let plain = w.get_execution(flow.members["plain"]).await;
    assert_eq!((plain.lane.as_str(), plain.priority, &plain.payload[..]), ("l", 5, &b"input"[..]));
    assert_eq!((plain.flow, plain.name.as_deref()), (Some(flow.id), Some("plain")));
    let own = w.get_execution(flow.members["own"]).await;
    assert_eq!((own.lane.as_str(), own.priority, own.options.max_attempts), ("l", 1, Some(2)));
    assert_eq!(own.tags, Tags::from([("order", "7"), ("team", "b")]));
    assert_eq!(w.listed(Filter::new().tags([("order", "7")])).await, [plain.id, own.id]);
    assert_eq!(w.feed_of(EventType::Flow).await[0].tags, Tags::from([("order", "7")]));
}

async fn flow_key_returns_the_first_flow(w: &World) {
    let other = w.second().await;
    let submit = || diamond().key("k");
    let (a, b) = join(w.submit_flow(submit()), other.submit_flow(submit())).await;
    assert_eq!((a.id, &a.members, a.created), (b.id, &b.members, !b.created));
    w.fail_in("a").await;
    let repeat = w.submit_flow(submit()).await;
    assert_eq!((repeat.id, repeat.created, repeat.state), (a.id, false, FlowState::Failed));
    assert_eq!((w.listed(()).await.len(), w.list_flows(()).await.items.len()), (4, 1));
}

async fn unsound_flow_is_refused_with_the_names_and_nothing_is_written(w: &World) {
    let sound = || member("sound", &[]);
    let joining = |join| member("needy", &["sound"]).join(join);
    let ring = [member("ant", &["cat"]), member("bee", &["ant"]), member("cat", &["bee"])];
    for (members, mentions) in [
        (ring.to_vec(), &["cycle", "ant", "bee", "cat"][..]),
        (vec![member("selfish", &["selfish"])], &["selfish"]),
        (vec![member("orphan", &["ghost"])], &["orphan", "ghost"]),
        (vec![member("twin", &[]), member("twin", &[])], &["twin"]),
        (vec![member("echo", &["sound", "sound"])], &["echo", "sound"]),
        (vec![joining(Join::Quorum(2))], &["needy", "quorum"]),
        (vec![joining(Join::Quorum(0))], &["needy", "quorum"]),
        (vec![Member::new("keyed", "job").options(job().key("k"))], &["keyed", "key"]),
        (vec![Member::new("kindless", "")], &["kindless", "kind"]),
    ] {
        let args = flow([sound()].into_iter().chain(members)).key("k");
        w.refuses().submit_flow(args).await.is("validation", mentions);
    }
    w.refuses().submit_flow(flow([])).await.is("validation", &["member"]);
    w.assert_empty().await;
    assert!(w.submit_flow(flow([sound()]).key("k")).await.created);
}

async fn flow_is_read_in_pages_in_the_order_of_declaration(w: &World) {
    let flow = w.submit_flow(diamond()).await;
    let args = || GetFlowArgs::new(flow.id).limit(3);
    let first = w.get_flow(args()).await;
    let rest = w.get_flow(args().cursor(first.next.clone().unwrap())).await;
    let names = |view: &FlowView| words(view.members.iter().map(|member| &member.name));
    assert_eq!([names(&first), names(&rest)], ["d a b", "c"]);
    let d = &first.members[0];
    assert_eq!(
        (d.id, d.join, d.parents, &*words(&d.after)),
        (flow.members["d"], Join::All, 2, "c b")
    );
    w.refuses().get_flow(FlowId::from_bytes([7; 16])).await.is("not_found", &[]);
}

async fn flows_are_listed_newest_first_and_their_members_by_flow(w: &World) {
    let (old, new) = (w.submit_flow(diamond()).await, w.submit_flow(diamond()).await);
    let first = w.list_flows(PageArgs::new().limit(1)).await;
    let rest = w.list_flows(PageArgs::new().cursor(first.next.unwrap())).await;
    assert_eq!((first.items[0].id, rest.items[0].id, rest.items.len()), (new.id, old.id, 1));
    assert_eq!(w.listed(Filter::new().flow(old.id)).await, sorted(old.members.into_values()));
    assert_eq!(w.listed(Filter::new().flow(new.id).state(Ready)).await, [new.members["a"]]);
}

async fn member_pages_through_its_parents_in_declared_order(w: &World) {
    let last = member("last", &["c", "a", "b"]).join(Join::Any);
    let members = [member("a", &[]).payload("input"), member("b", &[]), member("c", &[]), last];
    let flow = w.submit_flow(flow(members)).await;
    w.fail_in("c").await;
    w.succeed_in("a").await;
    let args = || ParentsArgs::new(flow.members["last"]);
    let first = w.read_parents(args().limit(2)).await;
    let rest = w.read_parents(args().cursor(first.next.unwrap())).await;
    let [c, a, b] = &[first.items, rest.items].concat()[..] else { panic!("there are three") };
    assert_eq!(
        (&*c.name, c.state, c.error.as_deref(), &c.result),
        ("c", Failed, Some("fatal"), &None)
    );
    assert_eq!((a.id, a.state, a.result.clone()), (flow.members["a"], Completed, Some("a".into())));
    assert_eq!((&a.payload[..], &*b.name, b.state), (&b"input"[..], "b", Ready));
    assert_eq!(w.read_parents(args().name("a")).await.items, std::slice::from_ref(a));
    assert_eq!(w.read_parents(flow.members["a"]).await.items, []);
}

async fn running_flow_gains_members_whose_parents_are_old_or_new(w: &World) {
    let id = w.submit_flow(flow([member("a", &[]), member("b", &[])])).await.id;
    w.succeed_in("a").await;
    let more = [member("e", &["d"]), member("c", &["a"]), member("d", &["a", "b"])];
    let added = w.extend_flow(ExtendFlowArgs::new(id).members(more.clone())).await;
    assert_eq!(words(added.members.keys()), "c d e");
    let repeat = w.second().await.extend_flow(ExtendFlowArgs::new(id).members(more)).await;
    assert_eq!(repeat.members, added.members);
    assert_eq!(w.picture(id).await, "running: a=completed b=ready e=blocked c=ready d=blocked");
    for lane in ["b", "c", "d", "e"] {
        assert_eq!(w.get_flow(id).await.state, FlowState::Running);
        w.succeed_in(lane).await;
    }
    let view = w.get_flow(id).await;
    assert_eq!((view.state, view.total), (FlowState::Completed, 5));
}

async fn added_member_gets_the_defaults_and_sees_a_parent_that_has_already_failed(w: &World) {
    let args = flow([member("a", &[]), member("b", &[])]).defaults(job().priority(5));
    let id = w.submit_flow(args).await.id;
    w.fail_in("a").await;
    let more = [member("c", &["a"]), member("d", &["a"]).join(Join::Finished)];
    let added = w.extend_flow(ExtendFlowArgs::new(id).members(more)).await;
    assert_eq!(w.picture(id).await, "running: a=failed b=ready c=skipped d=ready");
    assert_eq!(w.get_execution(added.members["d"]).await.priority, 5);
}

async fn unsound_extension_adds_nothing(w: &World) {
    let id = w.submit_flow(flow([member("old", &[])])).await.id;
    let extend =
        |more: &[Member]| ExtendFlowArgs::new(id).members([&[member("new", &[])], more].concat());
    w.refuses().extend_flow(extend(&[member("x", &["ghost"])])).await.is("validation", &["ghost"]);
    w.refuses().extend_flow(extend(&[member("old", &[])])).await.is("validation", &["old"]);
    let ring = [member("ant", &["bee", "old"]), member("bee", &["ant"])];
    w.refuses().extend_flow(extend(&ring)).await.is("validation", &["cycle", "ant", "bee"]);
    w.succeed_in("old").await;
    w.refuses().extend_flow(extend(&[])).await.is("state", &["completed"]);
    assert_eq!(w.picture(id).await, "completed: old=completed");
    assert_eq!(w.listed(()).await.len(), 1);
}

async fn member_added_while_its_parent_ends_is_never_left_waiting(w: &World) {
    let other = w.second().await;
    for _ in 0..10 {
        let id = w.submit_flow(flow([member("a", &[]), member("open", &[])])).await.id;
        let run = w.take_from("a").await;
        let extension = ExtendFlowArgs::new(id).members([member("b", &["a"])]);
        join(w.complete(&run), other.extend_flow(extension)).await;
        assert_eq!(w.picture(id).await, "running: a=completed open=ready b=ready");
    }
}

async fn large_flow_is_submitted_run_and_pruned_in_bounded_commits(w: &World) {
    let (w, connection) = w.faulty().await;
    let flow = w.submit_flow(fan_in(MANY)).await;
    connection.assert_bounded();
    assert_eq!((flow.members.len(), w.count(Ready).await), (MANY + 1, MANY));
    assert_eq!(w.drain().await.len(), MANY);
    connection.assert_bounded();
    let first = w.read_parents(ParentsArgs::new(flow.members["last"]).limit(1000)).await;
    let args = ParentsArgs::new(flow.members["last"]).limit(1000).cursor(first.next.unwrap());
    let parents = [first.items, w.read_parents(args).await.items].concat();
    assert!(parents.into_iter().map(|it| it.name).eq((0..MANY).map(|n| format!("m{n}"))));
    w.succeed_in("last").await;
    assert_eq!(w.get_flow(flow.id).await.state, FlowState::Completed);
    connection.keys_committed();
    w.tick_after(days(1)).await;
    connection.assert_bounded();
    assert_eq!(w.listed(()).await, NOTHING);
}

async fn parent_releases_many_dependants_in_bounded_commits(w: &World) {
    let followers = (0..MANY).map(|n| Member::new(format!("m{n}"), "job").after(["root"]));
    w.submit_flow(flow(followers.chain([member("root", &[])]))).await;
    let (other, connection) = w.faulty().await;
    other.succeed_in("root").await;
    connection.assert_bounded();
    assert_eq!((w.count(Ready).await, w.count(Blocked).await), (MANY, 0));
}

async fn skip_cascades_down_a_deep_chain(w: &World) {
    let links = (1..MANY).map(|n| Member::new(n.to_string(), "job").after([(n - 1).to_string()]));
    let id = w.submit_flow(flow(links.rev().chain([member("0", &[])]))).await.id;
    w.fail_in("0").await;
    assert_eq!((w.get_flow(id).await.state, w.count(Skipped).await), (FlowState::Failed, MANY - 1));
}

async fn large_flow_is_whole_or_absent_to_a_reader_during_its_submit(w: &World) {
    let (slow, connection) = w.faulty().await;
    let look = async || {
        let Some(flow) = w.list_flows(()).await.items.pop() else { return };
        let args = GetFlowArgs::new(flow.id).limit(1000);
        let first = w.get_flow(args.clone()).await;
        let rest = w.get_flow(args.cursor(first.next.unwrap())).await.members;
        assert_eq!(first.members.len() + rest.len(), MANY + 1);
        let last = rest.last().unwrap();
        assert_eq!((last.state, w.state(last.id).await), (Blocked, Blocked));
    };
    connection.interrupt(slow.submit_flow(fan_in(MANY)), look).await;
    assert_eq!(w.count(Ready).await, MANY);
}

async fn flow_and_saga_are_awaited_until_they_end(w: &World) {
    let flow = w.submit_flow(flow([member("a", &[])])).await.id;
    let saga = w.submit_saga(saga([step("pay")])).await.id;
    let (flow, saga) = (AwaitFlowArgs::new(flow), AwaitSagaArgs::new(saga));
    assert_eq!(w.await_flow(flow.clone().wait(Span::ZERO)).await.ended_at, None);
    assert_eq!(w.await_saga(saga.clone().wait(Span::ZERO)).await.state, SagaState::Running);
    let working = join(w.succeed_in("a"), w.drain());
    let ((flow, saga), _) = join(join(w.await_flow(flow), w.await_saga(saga)), working).await;
    assert_eq!((flow.state, saga.state), (FlowState::Completed, SagaState::Completed));
    w.refuses()
        .await_flow(AwaitFlowArgs::new(FlowId::from_bytes([7; 16])))
        .await
        .is("not_found", &[]);
    w.refuses()
        .await_saga(AwaitSagaArgs::new(SagaId::from_bytes([7; 16])))
        .await
        .is("not_found", &[]);
}
