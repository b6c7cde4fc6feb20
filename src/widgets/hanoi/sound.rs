//! Short tones, made on the spot so that there is nothing to download.

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

use super::words::Said;

const FANFARE_HERTZ: [f32; 4] = [523.0, 659.0, 784.0, 1047.0];
const REFUSAL_HERTZ: f32 = 110.0;
const NOTE_SECONDS: f64 = 0.11;

/// Larger disks sound deeper.
pub fn play(said: Said, is_won: bool) {
    thread_local! {
        static CONTEXT: Option<AudioContext> = AudioContext::new().ok();
    }
    let notes = match said {
        Said::Refused(_) => &[REFUSAL_HERTZ][..],
        _ if is_won => &FANFARE_HERTZ,
        Said::Moved(disk, _) => &[160.0 + 2800.0 / f32::from(disk + 4)],
        _ => return,
    };
    CONTEXT.with(|context| context.as_ref().map(|context| melody(context, notes)));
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
        volume
            .gain()
            .exponential_ramp_to_value_at_time(0.001, end)?;
        tone.connect_with_audio_node(&volume)?;
        volume.connect_with_audio_node(&context.destination())?;
        tone.start_with_when(start)?;
        tone.stop_with_when(end)?;
        start += NOTE_SECONDS;
    }
    Ok(())
}
