//! The shaders. macroquad's own ask for low precision, which is too coarse for a large atlas and
//! which software GL emulates slowly, and they blend even what is opaque.

use macroquad::material::{Material, MaterialParams, load_material};
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource,
};

const VERTEX: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
uniform mat4 Projection;
varying vec2 uv;
varying vec4 tint;
void main() {
    gl_Position = Projection * vec4(position, 1);
    uv = texcoord;
    tint = vec4(color0.rgb * color0.a / 255.0, color0.a) / 255.0;
}";

/// Covers what is beneath.
pub fn opaque() -> Material {
    load("texture2D(Texture, uv)", None)
}

/// For pictures whose colours have been multiplied by their opacity, as resvg's are.
pub fn translucent() -> Material {
    let remainder = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
    load(
        "tint * texture2D(Texture, uv)",
        Some(BlendState::new(Equation::Add, BlendFactor::One, remainder)),
    )
}

fn load(color: &str, color_blend: Option<BlendState>) -> Material {
    let fragment = &format!(
        "#version 100
        precision highp float;
        uniform highp sampler2D Texture;
        varying vec2 uv;
        varying vec4 tint;
        void main() {{ gl_FragColor = {color}; }}"
    );
    let pipeline_params = PipelineParams { color_blend, ..Default::default() };
    let params = MaterialParams { pipeline_params, ..Default::default() };
    load_material(ShaderSource::Glsl { vertex: VERTEX, fragment }, params)
        .expect("any OpenGL that runs macroquad's shaders runs these")
}
