//! The page's worker: it joins a [`Runner`] to the worker's messages and clock. Every message is a `Uint8Array`.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use js_sys::{Array, Uint8Array};
use shima_jobs::Runner;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessageEvent, Performance};

struct Worker {
    scope: DedicatedWorkerGlobalScope,
    clock: Performance,
    /// A message to itself starts each slice. The page's messages get in between, and no timer slows it down.
    alarm: MessageChannel,
    alarm_set: Cell<bool>,
    runner: RefCell<Runner>,
}

impl Worker {
    fn receive(&self, event: &MessageEvent) -> Result<(), JsValue> {
        self.runner.borrow_mut().receive(&event.data().dyn_into::<Uint8Array>()?.to_vec());
        self.carry_on()
    }

    fn slice(&self) -> Result<(), JsValue> {
        self.alarm_set.set(false);
        let messages = self.runner.borrow_mut().slice(&|| self.clock.now());
        messages.iter().try_for_each(|message| self.post(message))?;
        self.carry_on()
    }

    fn carry_on(&self) -> Result<(), JsValue> {
        if self.runner.borrow().is_busy() && !self.alarm_set.replace(true) {
            self.alarm.port1().post_message(&JsValue::NULL)?;
        }
        Ok(())
    }

    fn post(&self, message: &[u8]) -> Result<(), JsValue> {
        let bytes = Uint8Array::from(message);
        self.scope.post_message_with_transfer(&bytes, &Array::of1(&bytes.buffer()))
    }
}

fn serve() -> Result<(), JsValue> {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let worker = Rc::new(Worker {
        clock: scope.performance().ok_or("the worker has no clock")?,
        scope,
        alarm: MessageChannel::new()?,
        alarm_set: Cell::new(false),
        runner: RefCell::default(),
    });
    let listener = |handle: fn(&Worker, &MessageEvent) -> Result<(), JsValue>| {
        let worker = Rc::clone(&worker);
        Closure::<dyn Fn(MessageEvent) -> Result<(), JsValue>>::new(move |event| handle(&worker, &event))
            .into_js_value()
    };
    worker.scope.set_onmessage(Some(listener(Worker::receive).unchecked_ref()));
    worker.alarm.port2().set_onmessage(Some(listener(|worker, _| worker.slice()).unchecked_ref()));
    worker.post(Runner::greeting())
}

fn main() {
    console_error_panic_hook::set_once();
    if let Err(error) = serve() {
        wasm_bindgen::throw_val(error);
    }
}
