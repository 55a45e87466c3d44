//! Puts one operator of our own in the place of the convolutions that a network begins with.
//! tract reads the file and runs the graph. A layer of any other kind or size stays tract's.

use std::sync::Arc;

use tract_onnx::tract_core::internal::*;
use tract_onnx::tract_core::ops::binary::TypedBinOp;
use tract_onnx::tract_core::ops::cnn::{Conv, KernelFormat, PaddingSpec};
use tract_onnx::tract_core::ops::math::Max;
use tract_onnx::tract_core::ops::nn::DataFormat;

use super::convolution::{Convolution, Features, Sizes};

/// Convolutions with their ReLUs, each feeding the next. There is at least one.
#[derive(Clone, Debug)]
struct Stack(Arc<[Convolution]>);

pub fn fuse(model: &mut TypedModel) -> TractResult<()> {
    model.prop_consts()?;
    let (input, mut layers) = (model.input_outlets()?[0], Vec::new());
    let mut last = input.node;
    while let Some((layer, end)) = layer_after(model, last) {
        layers.push(layer);
        last = end;
    }
    if layers.is_empty() {
        return Ok(());
    }
    let mut patch = TypedModelPatch::default();
    let tapped = patch.tap_model(model, input)?;
    let output = patch.wire_node("convolutions", Stack(layers.into()), &[tapped])?[0];
    patch.shunt_outside(model, last.into(), output)?;
    patch.apply(model)?;
    model.compact()
}

/// The plain convolution that a node feeds, and the node of its ReLU.
fn layer_after(model: &TypedModel, node: usize) -> Option<(Convolution, usize)> {
    let only_user = |node: usize| match &model.node(node).outputs[0].successors[..] {
        [user] => Some(model.node(user.node)),
        _ => None,
    };
    let fact = |node: &TypedNode, input: usize| model.outlet_fact(*node.inputs.get(input)?).ok();
    let constant = |node, input| {
        fact(node, input)?.konst.as_ref()?.try_as_plain_ram().ok()?.as_slice::<f32>().ok()
    };
    let layer = only_user(node)?;
    let (op, relu) = (layer.op_as::<Conv>()?, only_user(layer.id)?);
    let (pool, shape) = (&op.pool_spec, fact(layer, 0)?.shape.as_concrete()?);
    let (side, kernel, stride) = (*shape.last()?, pool.kernel_shape[0], pool.stride(0));
    let sizes =
        Sizes { side, inputs: pool.input_channels, outputs: pool.output_channels, kernel, stride };
    let margins = tvec![sizes.margin(); 2];
    let is_plain = (pool.data_format, op.kernel_fmt, op.group)
        == (DataFormat::NCHW, KernelFormat::OIHW, 1)
        && shape == [1, sizes.inputs, side, side]
        && (&pool.kernel_shape[..], &pool.strides()[..]) == (&[kernel; 2][..], &[stride; 2][..])
        && pool.dilations()[..] == [1, 1]
        && pool.padding == PaddingSpec::Explicit(margins.clone(), margins);
    let is_relu = relu.op_as::<TypedBinOp>()?.0.is::<Max>() && constant(relu, 1)? == [0.0];
    let convolution = Convolution::new(sizes, constant(layer, 1)?, constant(layer, 2)?)?;
    (is_plain && is_relu).then_some((convolution, relu.id))
}

impl Stack {
    fn output_shape(&self) -> [usize; 4] {
        let last = self.0[self.0.len() - 1].sizes;
        [1, last.outputs, last.output_side(), last.output_side()]
    }
}

impl PartialEq for Stack {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Stack {}

impl Op for Stack {
    fn name(&self) -> StaticName {
        "Convolutions".into()
    }

    op_as_typed_op!();
}

impl EvalOp for Stack {
    op_out_of_plan!();

    fn eval(&self, _: &EvalContext, inputs: TVec<TValue>) -> TractResult<TVec<TValue>> {
        let (planes, first) = (inputs[0].try_as_plain_ram()?.as_slice()?, self.0[0].sizes);
        let mut features = Features::from_planes(planes, first.side, first.margin());
        for (index, layer) in self.0.iter().enumerate() {
            let margin = self.0.get(index + 1).map_or(0, |next| next.sizes.margin());
            features = layer.apply(&features, margin);
        }
        Ok(tvec!(Tensor::from_shape(&self.output_shape(), &features.to_planes())?.into()))
    }
}

impl TypedOp for Stack {
    fn output_facts(&self, _: &[&TypedFact]) -> TractResult<TVec<TypedFact>> {
        Ok(tvec!(f32::fact(self.output_shape())))
    }

    as_op!();
}
