//! The camera's picture, which is searched for QR codes for as long as it is shown.

use gloo::timers::future::TimeoutFuture;
use gloo::utils::{document, window};
use js_sys::{Object, Reflect};
use nimtower_model::teaching::page::{Action, Camera, Collect};
use nimtower_model::teaching::scan::read_codes;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    CanvasRenderingContext2d, HtmlCanvasElement, HtmlVideoElement, MediaStream,
    MediaStreamConstraints, MediaStreamTrack,
};
use yew::prelude::*;

/// Between two looks, which leaves the page most of its time.
const PAUSE_MILLIS: u32 = 120;
/// The longer side of the picture that is searched. More pixels take long and read no better.
const MOST_PIXELS: u32 = 1280;

#[derive(Properties, PartialEq)]
pub struct ScannerProps {
    pub label: &'static str,
    pub send: Callback<Action>,
}

#[component]
pub fn Scanner(ScannerProps { label, send }: &ScannerProps) -> Html {
    let video = use_node_ref();
    use_effect_with((video.clone(), send.clone()), |(video, send)| {
        let (video, collect) = (video.cast(), send.reform(Action::Collect));
        spawn_local(async move {
            if let Some(video) = video
                && scan(&video, &collect).await.is_err()
                && video.is_connected()
            {
                collect.emit(Collect::Camera(Camera::Denied));
            }
        });
    });
    html! { <video ref={video} autoplay=true playsinline=true aria-label={*label} /> }
}

/// Turns the camera off when it is dropped.
struct Stream(MediaStream);

impl Drop for Stream {
    fn drop(&mut self) {
        for track in self.0.get_tracks() {
            track.unchecked_into::<MediaStreamTrack>().stop();
        }
    }
}

/// Runs until the picture has left the page. A code that stays in view is reported once.
async fn scan(video: &HtmlVideoElement, collect: &Callback<Collect>) -> Result<(), JsValue> {
    let stream = open_camera().await?;
    video.set_muted(true);
    video.set_src_object(Some(&stream.0));
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    let mut last_seen = Vec::new();
    while video.is_connected() {
        let seen = look(video, &canvas)?;
        for text in seen.iter().filter(|text| !last_seen.contains(*text)) {
            collect.emit(Collect::Scanned(text.clone()));
        }
        if !seen.is_empty() {
            last_seen = seen;
        }
        TimeoutFuture::new(PAUSE_MILLIS).await;
    }
    Ok(())
}

async fn open_camera() -> Result<Stream, JsValue> {
    let picture = Object::new();
    Reflect::set(&picture, &"facingMode".into(), &"environment".into())?;
    Reflect::set(&picture, &"width".into(), &MOST_PIXELS.into())?;
    let wanted = MediaStreamConstraints::new();
    wanted.set_video(&picture);
    let asked = window().navigator().media_devices()?.get_user_media_with_constraints(&wanted)?;
    Ok(Stream(JsFuture::from(asked).await?.unchecked_into()))
}

fn look(video: &HtmlVideoElement, canvas: &HtmlCanvasElement) -> Result<Vec<String>, JsValue> {
    let longer = video.video_width().max(video.video_height());
    let [width, height] = [video.video_width(), video.video_height()]
        .map(|it| it * MOST_PIXELS / longer.max(MOST_PIXELS));
    if width == 0 || height == 0 {
        return Ok(Vec::new());
    }
    canvas.set_width(width);
    canvas.set_height(height);
    let options = Object::new();
    Reflect::set(&options, &"willReadFrequently".into(), &true.into())?;
    let context = canvas.get_context_with_context_options("2d", &options)?.ok_or(JsValue::NULL)?;
    let context: CanvasRenderingContext2d = context.unchecked_into();
    context.draw_image_with_html_video_element_and_dw_and_dh(
        video,
        0.0,
        0.0,
        width.into(),
        height.into(),
    )?;
    let picture = context.get_image_data(0.0, 0.0, width.into(), height.into())?;
    Ok(read_codes(width as usize, &picture.data()))
}
