//! Short tones, made on the spot so that there is nothing to download.

use nimtower_model::hanoi::Tone;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

const FANFARE_HERTZ: [f32; 4] = [523.0, 659.0, 784.0, 1047.0];
const REFUSAL_HERTZ: f32 = 110.0;
const NOTE_SECONDS: f64 = 0.11;
/// The pitch of disk 1, and the semitones down to each of the next: a pentatonic scale, so that any
/// game sounds like a tune.
const HIGHEST_HERTZ: f32 = 1047.0;
const SCALE: [u8; 5] = [0, 3, 5, 8, 10];
/// The scale starts again after so many octaves, before it gets too deep for a phone.
const OCTAVES: u8 = 3;
const SEMITONE: f32 = 1.059_463;
const TAP_MILLIS: u32 = 8;

pub fn play(tone: Tone) {
    thread_local! {
        static CONTEXT: Option<AudioContext> = AudioContext::new().ok();
    }
    let notes = match tone {
        Tone::Refusal => &[REFUSAL_HERTZ][..],
        Tone::Win => &FANFARE_HERTZ,
        Tone::Disk(disk) => &[pitch(disk)],
    };
    CONTEXT.with(|context| context.as_ref().map(|context| melody(context, notes)));
}

/// Browsers allow it only after a touch, and Safari not at all.
pub fn vibrate() {
    let navigator = gloo::utils::window().navigator();
    let get = |object: &JsValue, name: &str| {
        js_sys::Reflect::get(object, &name.into()).unwrap_or_default()
    };
    let is_touched = get(&get(&navigator, "userActivation"), "isActive").is_truthy();
    if is_touched && get(&navigator, "vibrate").is_function() {
        navigator.vibrate_with_duration(TAP_MILLIS);
    }
}

/// Larger disks sound deeper.
fn pitch(disk: u8) -> f32 {
    let (step, notes) = (disk.saturating_sub(1), SCALE.len() as u8);
    let semitones = step / notes % OCTAVES * 12 + SCALE[usize::from(step % notes)];
    (0..semitones).fold(HIGHEST_HERTZ, |hertz, _| hertz / SEMITONE)
}

fn melody(context: &AudioContext, notes: &[f32]) -> Result<(), JsValue> {
    // One that was made before the first click starts out suspended.
    _ = context.resume()?;
    let mut start = context.current_time();
    for &hertz in notes {
        let (tone, volume) = (context.create_oscillator()?, context.create_gain()?);
        let end = start + 2.0 * NOTE_SECONDS;
        tone.set_type(OscillatorType::Triangle);
        tone.frequency().set_value(hertz);
        volume.gain().set_value_at_time(0.2, start)?;
        volume.gain().exponential_ramp_to_value_at_time(0.001, end)?;
        tone.connect_with_audio_node(&volume)?;
        volume.connect_with_audio_node(&context.destination())?;
        tone.start_with_when(start)?;
        tone.stop_with_when(end)?;
        start += NOTE_SECONDS;
    }
    Ok(())
}
